# WebDataset's pipelines: which of the user's functions they hold, and run in a loader's workers.
# Read against 0.2.86 and 1.0.2.
aliases:
  webdataset.compat: webdataset
  webdataset.filters: webdataset
  webdataset.pipeline: webdataset
  webdataset.shardlists: webdataset

sketches:
  DataPipeline: [webdataset.DataPipeline]
  WebDataset: [webdataset.WebDataset]
  Resampled: [webdataset.ResampledShards, webdataset.ResampledShardList]
  split_by_worker: [webdataset.split_by_worker]
  Calls: [webdataset.map, webdataset.map_dict, webdataset.map_tuple, webdataset.select]
  Decodes: [webdataset.decode]
  Batches: [webdataset.batched]

code: |
  import copy

  import gpulint
  import torch

  def split_by_worker(samples):
      gpulint.ask_worker_info()
      return samples

  class Resampled:
      """Each worker draws shards of its own."""

      def __init__(self, *args, **options):
          pass

      __call__ = staticmethod(split_by_worker)

  class Calls:
      """A stage that gives each sample, or a part of it, to these functions."""

      def __init__(self, *functions, handler=None, **named):
          self.args, self.kw = functions, named

      def __call__(self, samples):
          for function in [*self.args, *self.kw.values()]:
              if gpulint.surely(callable(function)):
                  self._give(function)
          return samples

      def _give(self, function):
          function(gpulint.unknown())

  class Decodes(Calls):
      def _give(self, function):
          function(gpulint.unknown(), gpulint.unknown())

  class Batches(Calls):
      def __init__(self, batchsize=None, collation_fn=None, partial=True):
          super().__init__(collation_fn)

  class DataPipeline(torch.utils.data.IterableDataset, gpulint.unknown()):
      def __init__(self, *stages, **options):
          self.pipeline = []
          for stage in stages:
              self.pipeline += stage if gpulint.surely(isinstance(stage, list)) else [stage]

      def __iter__(self):
          # Most stages are not described, so each runs by itself on samples that are not known.
          for stage in self.pipeline:
              if gpulint.surely(isinstance(stage, torch.utils.data.IterableDataset)):
                  next(iter(stage), None)
              elif gpulint.surely(hasattr(stage, "run")):
                  next(iter(stage.run(gpulint.unknown())), None)
              elif gpulint.surely(callable(stage)):
                  next(iter(stage(gpulint.unknown())), None)
          for _ in gpulint.unknown():
              yield gpulint.own()

      def append(self, stage):
          self.pipeline.append(stage)

      def compose(self, *stages):
          longer = copy.copy(self)
          longer.pipeline = [*self.pipeline, *stages]
          return longer

      def _unchanged(self, *args, **options):
          return self

      with_epoch = with_length = repeat = _unchanged

  class WebDataset(DataPipeline):
      def __init__(self, urls, *args, workersplitter=split_by_worker, **options):
          super().__init__(workersplitter)

      def map(self, *functions, **named):
          return self.compose(Calls(*functions, **named))

      def decode(self, *decoders, **options):
          return self.compose(Decodes(*decoders))

      def batched(self, *args, **options):
          return self.compose(Batches(*args, **options))

      map_dict = map_tuple = select = map
      shuffle = to_tuple = rename = rename_keys = extract_keys = DataPipeline._unchanged
      listed = unlisted = unbatched = slice = rsample = DataPipeline._unchanged
