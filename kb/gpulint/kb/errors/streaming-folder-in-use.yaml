id: streaming-folder-in-use
title: Mosaic's StreamingDataset takes its local folder to be in use
role: cause
signatures:
  - message: ["Reused local directory: ... Provide a different one"]
explanation: The ranks of a machine note in shared memory which folder each dataset caches into. A job that was killed leaves that note behind.
fixes:
  - do: If no other job is running, clear what the last one left in `/dev/shm`. Call this once on every rank, before any dataset is made.
    code: streaming.base.util.clean_stale_shared_memory()
  - do: Give each dataset, and each job on the machine, a `local` folder or a `split` of its own.
sources:
  - title: "mosaicml-streaming 0.13.0: the messages in its code"
    url: https://pypi.org/project/mosaicml-streaming/0.13.0/
  - title: "mosaicml/streaming#337"
    url: https://github.com/mosaicml/streaming/issues/337
search-words: [StreamingDataset fails after a restart, stale shared memory]
samples:
  - "ValueError: Reused local directory: ['/tmp/train'] vs ['/tmp/train']. Provide a different one."
near-misses:
  - "INFO: reusing the local directory /tmp/train"
