id: fsdp-mixed-parameters
title: FSDP cannot flatten parameters of different kinds into one
role: cause
signatures:
  - message: [Must flatten tensors with uniform, FlatParameter` requires uniform, FSDP expects uniform original parameter dtype, Cannot flatten integer dtype tensors]
  - message: [Integer parameters are unsupported]
    near: [distributed/fsdp]
  - message: [only Tensors of floating point ... can require gradients]
    near: [_fsdp_param.py]
explanation: FSDP joins the parameters of each wrapped unit into one tensor, which has one type.
causes:
  - what: FSDP2 makes a new parameter of each shard, and these weights are stored as integers, as quantised ones are.
    near: [can require gradients]
    fixes:
      - do: For a 4-bit model, set `bnb_4bit_quant_storage` and `torch_dtype` to one floating type, such as `torch.bfloat16`.
      - do: Or pass those weights to `fully_shard` as `ignored_params`.
    samples:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.12/site-packages/torch/distributed/fsdp/_fully_shard/_fsdp_param.py", line 10, in _init_sharded_param
        RuntimeError: only Tensors of floating point dtype can require gradients
  - what: Frozen and trained parameters share a unit, as with LoRA.
    near: [uniform `requires_grad]
    fixes:
      - do: Set `use_orig_params=True`, or wrap the adapters apart, with PEFT's `fsdp_auto_wrap_policy`.
      - do: If a trainer does the wrapping, upgrade it, PEFT and Accelerate together.
      - do: Or use DDP, if the model fits on one GPU.
    samples:
      - "ValueError: Must flatten tensors with uniform `requires_grad` when `use_orig_params=False`"
fixes:
  - do: Cast all parameters to one type before wrapping. PEFT makes adapters and norms `float32`.
    code: model = model.to(torch.bfloat16)
  - do: For a 4-bit model, set `bnb_4bit_quant_storage` and `torch_dtype` to that type too. An 8-bit one cannot be sharded, so load it in 4 bits or unquantised.
sources:
  - title: "axolotl-ai-cloud/axolotl#2250"
    url: https://github.com/axolotl-ai-cloud/axolotl/issues/2250
  - title: "axolotl-ai-cloud/axolotl#1559"
    url: https://github.com/axolotl-ai-cloud/axolotl/issues/1559
  - title: "PyTorch 2.13: torch/distributed/fsdp/_flat_param.py"
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/distributed/fsdp/_flat_param.py
  - title: "huggingface/accelerate#3983"
    url: https://github.com/huggingface/accelerate/issues/3983
search-words: [FSDP with LoRA or QLoRA fails, FSDP mixed dtypes]
samples:
  - "ValueError: Must flatten tensors with uniform dtype but got torch.float32 and torch.bfloat16"
near-misses:
  - "RuntimeError: expected scalar type BFloat16 but found Float"
  - "RuntimeError: only Tensors of floating point dtype can require gradients"
