# Steps for the sketches of frameworks. docs/library-data.md describes them.
models:
  assume: [gpulint.assume]
  beside-script: [gpulint.beside_script]
  pinned-below: [gpulint.pinned_below]
  call-at: [gpulint.call_at]
  choose-device: [gpulint.choose_device]
  collective: [gpulint.collective]
  fix-start-method: [gpulint.fix_start_method]
  has-touched: [gpulint.has_touched]
  in-notebook: [gpulint.in_notebook]
  in-script: [gpulint.in_script]
  store: [gpulint.store]
  stored: [gpulint.stored]

calls:
  - {names: [gpulint.rank], returns: rank}
  - {names: [gpulint.is_first_rank], returns: rank-test}
  - {names: [gpulint.note_ranks], marks: ranked-by-framework}

sketches:
  first_rank_only: [gpulint.first_rank_only]
  goes_first: [gpulint.goes_first]
  join_job: [gpulint.join_job]
  one_of: [gpulint.one_of]
  own_gpu: [gpulint.own_gpu]

code: |
  import functools

  import gpulint
  import torch

  def first_rank_only(function, default=None):
      @functools.wraps(function)
      def guarded(*args, **kwargs):
          if gpulint.is_first_rank():
              return function(*args, **kwargs)
          return default

      return guarded

  def goes_first(is_first, barrier):
      if not is_first:
          barrier()
      yield
      if is_first:
          barrier()

  def one_of(functions):
      for function in functions:
          if gpulint.unknown():
              return function()

  def own_gpu():
      gpulint.choose_device(gpulint.unknown())
      return torch.device("cuda", gpulint.unknown())

  def join_job(backend="nccl"):
      device = own_gpu()
      torch.cuda.set_device(device)
      if not gpulint.surely(torch.distributed.is_initialized()):
          torch.distributed.init_process_group(backend)
      return device
