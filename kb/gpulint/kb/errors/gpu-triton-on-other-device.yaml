id: gpu-triton-on-other-device
title: A Triton kernel was launched in a CUDA context that it cannot use
role: symptom
signatures:
  - message: ["Triton Error [CUDA]: context is destroyed"]
explanation: Triton launches a kernel on the current GPU, whichever one its tensors are on. This error is seen where a model is moved to `cuda:1` while GPU 0 stays the current one.
fixes:
  - do: Show the process only the GPU that you want, and call it `cuda`.
    command: CUDA_VISIBLE_DEVICES=1 python train.py
  - do: Or make that GPU the current one before the first kernel runs.
    code: torch.cuda.set_device(device)
see-also: [gpu-mixed-devices, gpu-illegal-memory-access]
sources:
  - title: "Triton: third_party/nvidia/backend/driver.c"
    url: https://github.com/triton-lang/triton/blob/00bb5fe4ac1b319950b098a9fefbe8e76701c09d/third_party/nvidia/backend/driver.c
  - title: "state-spaces/mamba#390"
    url: https://github.com/state-spaces/mamba/issues/390
  - title: "triton-lang/triton#310"
    url: https://github.com/triton-lang/triton/issues/310
search-words: [Triton or Mamba works only on the first GPU]
samples:
  - "RuntimeError: Triton Error [CUDA]: context is destroyed"
near-misses:
  - "RuntimeError: Triton Error [CUDA]: invalid argument"
