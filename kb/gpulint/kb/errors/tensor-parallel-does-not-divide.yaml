id: tensor-parallel-does-not-divide
title: The model cannot be split over this number of GPUs
role: cause
signatures:
  - message: [must be divisible by tensor parallel size, can be caused by too large tensor parallel size, Consider reducing tensor_parallel_size, is not divisible by ... tensor_model_parallel_size, is not divisible by tensor parallel size]
    unless-near: [exceeds available GPUs]
  - message: ["Error: world_size ( ... ) is not divisible by", must be divisible by model_parallel_size]
  - message: ["num_stages ( ... ) must divide distributed world size"]
  - message: [should be divisible by tensor parallel size, must be divisible by cp_size, cannot be divided evenly by `args.ulysses_size]
  - message: [(global_num_gpus / pp_size) / mp_size ... must be a whole number, dit_parallel_size must be divisible by]
  - message: [is not compatible with sharding on]
  # An assertion without words says it only in its source.
  - message: [AssertionError]
    innermost: [heads % tp_size == 0, assert tp_size % self.total_num_kv_heads == 0, heads % tensor_model_parallel_world_size == 0]
  - message: ["AssertionError: ... is not divisible by"]
    near: [in ensure_divisibility, vllm/distributed/utils.py, multiproc_worker_utils.py]
  - message:
      - Number of layers should be divisible by the pipeline-model-parallel size
      - number of layers at middle stage ... must be divisible by
  - message:
      - must be a multiple of tensor_model_parallel_size
      - must be a multiple or divisor of tensor_model_parallel_size
      - tensor_parallel_size ... must divide world size
      - must be divisible by the sequence parallel size
      - cannot be split by sp world size
      - must be divisible by the Ulysses world size
      - must be divisible by tensor_parallel_dim
explanation: Tensor parallelism gives each GPU an equal share of the attention heads, and of each quantised block.
causes:
  - what: DeepSpeed's pipeline has more stages than there are ranks, or does not divide them.
    near: [must divide distributed world size]
    fixes:
      - do: Choose a `num_stages` that divides the number of ranks, which on one GPU is 1.
    samples:
      - "RuntimeError: num_stages (4) must divide distributed world size (2)"
  - what: The parallel sizes, multiplied, do not divide the number of GPUs.
    near: [must be a whole number, dit_parallel_size must be divisible by, "world_size ( ... ) is not divisible by", "world_size ( ... ) must be divisible by"]
    fixes:
      - do: Lower the tensor, pipeline or context parallel size, until their product divides the number of ranks. On one GPU each is 1.
      - do: Or start as many ranks as that product, or a multiple of it.
    samples:
      - "RuntimeError: world_size (4) is not divisible by 8"
  - what: The sequence is split among the ranks, and its length does not divide.
    near: [First dimension of the tensor should be divisible, sequence length ... must be divisible by cp_size, seq_len ... must be divisible by cp_size]
    fixes:
      - do: Pad the sequence to a multiple of the parallel size, or choose a size that divides its length.
      - do: Or turn sequence or context parallelism off.
    samples:
      - "AssertionError: First dimension of the tensor should be divisible by tensor parallel size"
  - what: Sequence parallelism gives each rank an equal share of the attention heads.
    near: [evenly by `args.ulysses_size, num_heads ... must be divisible by cp_size]
    fixes:
      - do: Choose a Ulysses or context parallel size that divides the number of heads.
    samples:
      - "AssertionError: `cfg.num_heads=12` cannot be divided evenly by `args.ulysses_size=8`."
  - what: Megatron gives each stage of the pipeline equally many layers.
    near: [Number of layers should be divisible, layers at middle stage]
    fixes:
      - do: Choose a pipeline size that divides the number of layers.
      - do: Or give the first or last stage another number, with `num_layers_in_first_pipeline_stage` or `num_layers_in_last_pipeline_stage`, so that the rest divides.
    samples:
      - "AssertionError: Number of layers should be divisible by the pipeline-model-parallel size"
fixes:
  - do: Choose a tensor parallel size that divides the number in the message, most often 1, 2, 4 or 8.
  - do: To use the other GPUs, split by layers.
    command: vllm serve MODEL --tensor-parallel-size 1 --pipeline-parallel-size 3
  - do: For a quantised model, take the unquantised one, or pad its layers to a multiple of the block size times the GPUs, and quantise again.
sources:
  - title: "huggingface/text-generation-inference#564"
    url: https://github.com/huggingface/text-generation-inference/issues/564
  - title: "vllm 0.8.5: the messages in its code"
    url: https://pypi.org/project/vllm/0.8.5/
  - title: "megatron-core 0.16.1: the messages in its code"
    url: https://pypi.org/project/megatron-core/0.16.1/
  - title: "EleutherAI/gpt-neox#71"
    url: https://github.com/EleutherAI/gpt-neox/issues/71
  - title: "vllm-project/vllm#1581"
    url: https://github.com/vllm-project/vllm/issues/1581
  - title: "EleutherAI/gpt-neox#757"
    url: https://github.com/EleutherAI/gpt-neox/issues/757
  - title: "megatron-core 0.16.1: megatron/core/transformer/transformer_config.py"
    url: https://pypi.org/project/megatron-core/0.16.1/
  - title: "modelscope/ms-swift#5737"
    url: https://github.com/modelscope/ms-swift/issues/5737
  - title: "ms-swift 4.6.0: swift"
    url: https://pypi.org/project/ms-swift/4.6.0/
  - title: "xfuser 0.7.0: xfuser"
    url: https://pypi.org/project/xfuser/0.7.0/
  - title: "torchtune 0.6.1: recipes"
    url: https://pypi.org/project/torchtune/0.6.1/
search-words: [vLLM on 3 GPUs, attention heads must be divisible, quantised model with tensor parallelism]
samples:
  - "AssertionError: The choosen size 32000 is not compatible with sharding on 3 shards"
  - "ValueError: Total number of attention heads (32) must be divisible by tensor parallel size (3)."
  - "RuntimeError: world_size (6) is not divisible by 4"
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 10, in __init__
        assert self.total_num_heads % tp_size == 0
    AssertionError
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.12/site-packages/vllm/distributed/utils.py", line 10, in ensure_divisibility
    AssertionError: 32000 is not divisible by 6
  - "ValueError: num_attention_heads (14) must be a multiple of tensor_model_parallel_size (4)."
  - "ValueError: vllm_tensor_parallel_size (4) must divide world size (6) evenly."
near-misses:
  - "AssertionError: 100 is not divisible by 3"
  - |
    Traceback (most recent call last):
      File "/app/model.py", line 10, in __init__
        assert width % heads == 0
    AssertionError
  - "ValueError: embed_dim must be divisible by num_heads"
  - "Tensor parallel size (4) exceeds available GPUs (2). This may result in Ray placement group allocation failures. Consider reducing tensor_parallel_size to 2 or less"
