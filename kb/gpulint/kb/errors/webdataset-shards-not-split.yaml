id: webdataset-shards-not-split
title: WebDataset cannot divide its shards among the ranks or workers
role: cause
signatures:
  - message: [you need to add an explicit nodesplitter, needs to be reconfigured for multinode training, perhaps you have fewer shards than workers]
explanation: Each shard is read by one worker of one rank, and WebDataset must be told to divide them among ranks.
fixes:
  - do: Pass `nodesplitter=webdataset.split_by_node`, or `resampled=True`.
  - do: Have at least as many shards as ranks times workers, with fewer workers or more shards. If there are enough, check their paths.
sources:
  - title: "webdataset 1.0.2: the messages in its code"
    url: https://pypi.org/project/webdataset/1.0.2/
  - title: "webdataset 0.2.5: the messages in its code"
    url: https://pypi.org/project/webdataset/0.2.5/
search-words: [WebDataset nodesplitter]
samples:
  - "ValueError: you need to add an explicit nodesplitter to your input pipeline for multi-node training"
  - "ValueError: input pipeline needs to be reconfigured for multinode training"
near-misses:
  - "ValueError: No samples found in dataset"
