id: fsdp-tied-weight-in-two-groups
title: A tied weight is in two modules that FSDP shards apart
role: cause
signatures:
  - message: [parameter already managed by another FSDP group]
explanation: Each call of `fully_shard` makes a group that gathers its own weights. A weight that two modules share, as an embedding and an output head often do, must be in one group.
fixes:
  - do: Shard the two modules in one call.
    code: fully_shard([model.embed_tokens, model.lm_head])
  - do: Or shard neither by itself, and leave both to the call on the whole model. If Accelerate does the sharding, upgrade it.
sources:
  - title: "torch 2.13.0: the messages in its code"
    url: https://pypi.org/project/torch/2.13.0/
  - title: "huggingface/accelerate#4171"
    url: https://github.com/huggingface/accelerate/issues/4171
search-words: [tied embeddings with FSDP2, tie_word_embeddings fully_shard]
samples:
  - "ValueError: Parameter 'embed.weight' is shared with a parameter already managed by another FSDP group. For shared/tied parameters, use fully_shard([module_a, module_b]) to place them in the same FSDP group."
near-misses:
  - "INFO: tied weights are placed in one FSDP group"
