# DataLoader, and torch's own datasets and samplers.
aliases:
  torch.utils.data.dataloader: torch.utils.data
  torch.utils.data.dataset: torch.utils.data
  torch.utils.data.distributed: torch.utils.data
  torch.utils.data.sampler: torch.utils.data
  torch.utils.data._utils.collate: torch.utils.data

models:
  batches: [gpulint.batches]
  begin-stream: [gpulint.begin_stream]
  callee-may-shard: [gpulint.callee_may_shard]
  collate: [torch.utils.data.default_collate]
  count-batches: [gpulint.count_batches]
  give-epoch: [gpulint.give_epoch]
  in-loader-worker: [gpulint.in_loader_worker]
  open-dataset: [gpulint.open_dataset]
  try-switch: [gpulint.try_switch]
  try-workers: [gpulint.try_workers]
  read-loader: [gpulint.read_loader]
  first-made: [gpulint.first_made]
  read-subclass: [gpulint.read_subclass]
  read-sampler: [gpulint.read_sampler]
  sample-indices: [gpulint.sample_indices]
  set-epoch: [gpulint.set_epoch]
  take-sample: [gpulint.take_sample]

calls:
  - names: [torch.utils.data.DataLoader]
    snippet: |
      import torch
      list(torch.utils.data.DataLoader([1, 2]))
    basis: measured
    note: Building any DataLoader is harmless, and so is reading one that does not pin.
  - names: [torch.utils.data.DataLoader]
    when: {pin_memory: [true]}
    touches: true
    uses: true
    snippet: |
      import torch
      list(torch.utils.data.DataLoader([1, 2], pin_memory=True))
    basis: measured
    note: The effect comes on reading it.
  - names: [gpulint.ask_worker_info]
    marks: worker-info
  - names: [gpulint.any.eval]
    marks: eval-mode
    returns: first-argument
    any-receiver: true
  - names: [gpulint.any.set_epoch]
    marks: epoch-set
    any-receiver: true
  # These show progress, or read ahead in a thread.
  - names:
      - alive_progress.alive_it
      - fastprogress.progress_bar
      - fastprogress.fastprogress.progress_bar
      - prefetch_generator.BackgroundGenerator
      - progressbar.progressbar
      - rich.progress.track
    params: [iterable]
    returns: first-argument

sketches:
  DataLoader: [torch.utils.data.DataLoader, torchdata.stateful_dataloader.StatefulDataLoader, webdataset.WebLoader]
  GraphLoader: [torch_geometric.loader.DataLoader, torch_geometric.data.DataLoader]
  MonaiLoader: [monai.data.DataLoader]
  Dataset: [torch.utils.data.Dataset]
  IterableDataset: [torch.utils.data.IterableDataset]
  TensorDataset: [torch.utils.data.TensorDataset]
  Subset: [torch.utils.data.Subset]
  ConcatDataset: [torch.utils.data.ConcatDataset]
  StackDataset: [torch.utils.data.StackDataset]
  random_split: [torch.utils.data.random_split]
  get_worker_info: [torch.utils.data.get_worker_info]
  DistributedSampler: [torch.utils.data.DistributedSampler, torchdata.stateful_dataloader.sampler.StatefulDistributedSampler]
  Sampler: [torch.utils.data.Sampler]
  RandomSampler: [torch.utils.data.RandomSampler]
  SequentialSampler: [torch.utils.data.SequentialSampler]
  SubsetRandomSampler: [torch.utils.data.SubsetRandomSampler]
  WeightedRandomSampler: [torch.utils.data.WeightedRandomSampler]
  BatchSampler: [torch.utils.data.BatchSampler]

code: |
  import atexit
  import types

  import gpulint
  import monai
  import torch

  def some(value):
      """A list of unknown length."""
      return [value] * gpulint.unknown()

  class Dataset:
      def __add__(self, other):
          return ConcatDataset([self, other])

  class IterableDataset(Dataset):
      pass

  class TensorDataset(Dataset):
      def __init__(self, *tensors):
          self.tensors = tensors

      def __getitem__(self, index):
          return tuple([tensor[0] for tensor in self.tensors])

      def __len__(self):
          return len(self.tensors[0])

  class Subset(Dataset):
      def __init__(self, dataset, indices):
          self.dataset, self.indices = dataset, indices
          # A range holds no items, and yet tells by them whether it is a rank's own.
          self._index = None if indices is None else next(iter(indices), None)

      def __getitem__(self, index):
          return self.dataset[index]

      def __len__(self):
          return len(self.indices)

  class ConcatDataset(Dataset):
      def __init__(self, datasets):
          self.datasets = list(datasets)

      def __getitem__(self, index):
          return [dataset[index] for dataset in self.datasets][0]

      def __len__(self):
          return len(self.datasets) * gpulint.unknown()

  class StackDataset(Dataset, gpulint.unknown()):
      def __init__(self, *args, **kwargs):
          self.datasets = kwargs or args

      def __getitem__(self, index):
          if isinstance(self.datasets, dict):
              return {name: dataset[index] for name, dataset in self.datasets.items()}
          return tuple([dataset[index] for dataset in self.datasets])

  def random_split(dataset, lengths, generator=None):
      return [Subset(dataset, None) for _ in lengths]

  class Sampler:
      pass

  class DistributedSampler(Sampler):
      def __init__(self, dataset, num_replicas=None, rank=None, shuffle=True, seed=0, drop_last=False):
          self.shuffle, self._place = shuffle, gpulint.here()
          gpulint.try_switch(shuffle)
          if gpulint.surely(type(self) is DistributedSampler):
              self._place = gpulint.first_made(self._place, dataset, seed)
          self._indices = gpulint.sample_indices(rank, self._place)

      def __iter__(self):
          yield from self._indices
          # Only a reader that goes to the end makes an epoch.
          if gpulint.surely(self.shuffle):
              gpulint.read_sampler(self._place)

      @property
      def set_epoch(self):
          # Whoever takes the method is taken to call it, however far it is passed.
          gpulint.set_epoch(self._place)
          return lambda epoch: gpulint.give_epoch(self._place)

      epoch = property(lambda self: gpulint.unknown(), lambda self, epoch: gpulint.set_epoch(self._place))

      def _set_seed(self, seed):
          self._seed = seed
          # The shuffle goes by seed plus epoch. A subclass sets its seed once, as it is made.
          if gpulint.surely(type(self) is DistributedSampler):
              gpulint.set_epoch(self._place)

      seed = property(lambda self: self._seed, _set_seed)

      def _handed_over(self):
          if gpulint.callee_may_shard():
              gpulint.set_epoch(self._place)

  class RandomSampler(Sampler):
      def __init__(self, data_source, replacement=False, num_samples=None, generator=None):
          self.generator = generator

  class WeightedRandomSampler(Sampler):
      def __init__(self, weights, num_samples=None, replacement=True, generator=None):
          self.generator = generator

  class SequentialSampler(Sampler):
      def __init__(self, data_source):
          pass

  class SubsetRandomSampler(Sampler):
      def __init__(self, indices, generator=None):
          self.indices = indices

      def __iter__(self):
          return iter(self.indices)

      def __len__(self):
          return len(self.indices)

  class BatchSampler(Sampler):
      def __init__(self, sampler, batch_size=None, drop_last=None):
          self.sampler = sampler

      def __iter__(self):
          return iter(self.sampler)

      def _handed_over(self):
          gpulint.hand_over(self.sampler)

  UNSHARDED = (RandomSampler, SequentialSampler, WeightedRandomSampler)

  def get_worker_info():
      gpulint.ask_worker_info()
      return types.SimpleNamespace(dataset=gpulint.worker_dataset()) if gpulint.in_loader_worker() else None

  def work(worker_init_fn, dataset, *options):
      gpulint.start_worker(dataset, worker_init_fn)
      return fetch(dataset, *options)

  def fetch(dataset, collate_fn, is_batched, place):
      if gpulint.surely(isinstance(dataset, IterableDataset)):
          sample = gpulint.begin_stream(lambda: next(gpulint.take_sample(each, place) for each in dataset))
      elif is_batched and gpulint.surely(hasattr(dataset, "__getitems__")):
          sample = dataset.__getitems__(gpulint.unknown())[0]
      else:
          sample = dataset[gpulint.unknown()]
      if collate_fn is not None:
          return collate_fn(some(sample) if is_batched else sample)
      return torch.utils.data.default_collate([sample]) if is_batched else sample

  class DataLoader:
      def __init__(
          self, dataset, batch_size=1, shuffle=None, sampler=None, batch_sampler=None, num_workers=0,
          collate_fn=None, pin_memory=False, drop_last=False, timeout=0, worker_init_fn=None,
          multiprocessing_context=None, generator=None, *, persistent_workers=False, **kwargs,
      ):
          # Any keyword would do: whether it is there is unknown only after a `**` of unknown keys.
          has_unseen_keywords = gpulint.surely("in_order" in kwargs) is None
          if has_unseen_keywords and gpulint.surely(multiprocessing_context is None) is None:
              multiprocessing_context = gpulint.assume(None, "`**` gives no `multiprocessing_context`")
          self.dataset, self.sampler, self.batch_sampler = dataset, sampler, batch_sampler
          self.batch_size, self.num_workers, self.pin_memory = batch_size, num_workers, pin_memory
          if gpulint.is_surely(isinstance(collate_fn, type)) and gpulint.is_surely(issubclass(collate_fn, Dataset)):
              # Only a registry's member that was tried for an unknown name is a dataset here.
              collate_fn = gpulint.unknown()
          self.collate_fn, self.worker_init_fn = collate_fn, worker_init_fn
          self.multiprocessing_context, self.persistent_workers = multiprocessing_context, persistent_workers
          if gpulint.surely(type(batch_sampler) is BatchSampler):
              sampler = batch_sampler.sampler
          self._has_plain_batches = gpulint.surely(isinstance(sampler, UNSHARDED))
          if gpulint.surely(isinstance(sampler, RandomSampler)):
              shuffle, generator = True, sampler.generator
          self._shuffle = self._is_random = shuffle
          if gpulint.is_surely(type(sampler) is DistributedSampler) and generator is None:
              self._shuffle = sampler.shuffle
          if gpulint.surely(isinstance(sampler, WeightedRandomSampler)):
              self._is_random, generator = True, sampler.generator
          self._generator = generator
          self._place = gpulint.here()
          self._workers = None
          self._is_read = False
          self.drop_last, self._is_stream = drop_last, gpulint.surely(isinstance(dataset, IterableDataset))
          # A framework that deals the batches out evenly sets this.
          self._is_sharded = False

      def __len__(self):
          return gpulint.count_batches(self)

      def __iter__(self, presumed=False):
          self._is_read = True
          gpulint.read_loader(self._place, self._shuffle, self._generator, self.pin_memory, self._is_stream)
          indices = None
          for sampler in (self.sampler, None if self._has_plain_batches else self.batch_sampler):
              if sampler is not None and not gpulint.surely(isinstance(sampler, UNSHARDED)):
                  indices = list(sampler)
                  if gpulint.is_surely(self._is_sharded is False):
                      is_plain = gpulint.is_surely(type(sampler) is BatchSampler)
                      gpulint.read_subclass(sampler.sampler if is_plain else sampler)
          pins = gpulint.surely(self.pin_memory)
          if pins:
              torch.cuda.is_available()
          is_batched = gpulint.surely(self.batch_size is None) is not True
          has_workers = gpulint.surely(self.num_workers > 0)
          if has_workers:
              batch = gpulint.ask_workers(self, lambda: self._ask_workers(self.num_workers, is_batched, presumed))
          elif has_workers is False:
              batch = fetch(self.dataset, self.collate_fn, is_batched, self._place)
          else:
              batch, count = gpulint.unknown(), gpulint.try_workers(self.num_workers > 0)
              if self.num_workers > 0:
                  if count:
                      batch = gpulint.ask_workers(self, lambda: self._ask_workers(count, is_batched, presumed))
              else:
                  batch = fetch(self.dataset, self.collate_fn, is_batched, self._place)
          if pins:
              gpulint.pin(batch, self._place)
          return gpulint.batches(self, batch, indices)

      def _ask_workers(self, count, is_batched, presumed):
          if self._workers is None or gpulint.surely(self.persistent_workers) is False:
              self._workers = gpulint.start(
                  "DataLoader", self.multiprocessing_context, daemon=True, count=count,
                  place=self._place, presumed=presumed, spawn_with='pass `multiprocessing_context="spawn"`',
              )
          gpulint.open_dataset(self._place, self.dataset)
          given = (self.worker_init_fn, self.dataset, self.collate_fn, is_batched, self._place)
          return gpulint.run(self._workers, work, given, reply="batch")

      def _handed_over(self):
          """Code that we cannot see has it, and may set its epoch. If nothing else reads it, that code does."""
          gpulint.hand_over(self.sampler, self.batch_sampler)
          if gpulint.callee_may_shard():
              self._is_sharded = self._is_sharded or gpulint.unknown()
          atexit.register(self._read_unseen)

      def _read_unseen(self):
          if self._is_read is False:
              self.__iter__(presumed=True)

  def collate_somehow(samples):
      torch.utils.data.default_collate(samples)
      return gpulint.unknown()

  class GraphLoader(DataLoader):
      def __init__(self, dataset, batch_size=1, shuffle=False, follow_batch=None, exclude_keys=None, **options):
          super().__init__(dataset, batch_size, shuffle, **{**options, "collate_fn": collate_somehow})

  class MonaiLoader(DataLoader):
      def __init__(self, dataset, num_workers=0, **options):
          # Its own `worker_init_fn` seeds the dataset's transforms.
          defaults = {"collate_fn": collate_somehow, "worker_init_fn": monai.data.worker_init_fn}
          super().__init__(dataset, num_workers=num_workers, **{**defaults, **options})
