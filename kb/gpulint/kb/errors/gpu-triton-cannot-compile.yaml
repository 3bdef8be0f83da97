id: gpu-triton-cannot-compile
title: Triton's compiler failed on a kernel
role: symptom
signatures:
  - message: ["IndexError: map::at", "PassManager::run failed"]
    near: [in make_llir, in make_ttgir, triton/compiler/compiler.py]
explanation: Triton compiles a kernel for your GPU when it is first used. One of its passes gave up, and the message does not say why.
causes:
  - what: The kernel uses number types or matrix instructions that this GPU lacks.
    tell: It passes on an A100 or later.
    signs:
      - {in-log: [Tesla T4, Tesla V100, Tesla P100, GeForce RTX 20, GeForce GTX], weight: 2}
    fixes:
      - do: Turn off the library's Triton kernels, or `torch.compile`, or use a newer GPU.
    samples:
      - |
        Using Tesla T4
        Traceback (most recent call last):
          File "/venv/lib/python3.12/site-packages/triton/backends/nvidia/compiler.py", line 10, in make_llir
            pm.run(mod)
        IndexError: map::at
  - what: The kernel was written for another release of Triton.
    tell: It began with an upgrade, or fails on a new GPU too.
    signs:
      - {in-log: [NVIDIA A100, NVIDIA H100, NVIDIA H200], weight: 2}
    fixes:
      - do: Install the releases of torch and Triton that the library names, or its latest release.
    samples:
      - |
        Using NVIDIA H100
        Traceback (most recent call last):
          File "/venv/lib/python3.12/site-packages/triton/backends/nvidia/compiler.py", line 10, in make_ttgir
            pm.run(mod)
        RuntimeError: PassManager::run failed
check:
  do: See the GPU's compute capability. Below 8.0, suspect the GPU.
  command: python -c "import torch; print(torch.cuda.get_device_capability())"
see-also: [gpu-lacks-feature, gpu-kernel-too-large]
sources:
  - title: "sokrypton/ColabFold#715"
    url: https://github.com/sokrypton/ColabFold/issues/715
search-words: [Triton kernel does not compile on a T4 or V100]
samples:
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.12/site-packages/triton/backends/nvidia/compiler.py", line 10, in make_llir
        pm.run(mod)
    RuntimeError: PassManager::run failed
near-misses:
  - "IndexError: map::at"
