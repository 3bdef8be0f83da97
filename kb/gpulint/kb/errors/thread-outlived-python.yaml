id: thread-outlived-python
title: The process aborted as it ended, because a library's thread was still running
role: symptom
signatures:
  - message: ["PyGILState_Release: thread state ... must be current when releasing"]
    near: ["Python runtime state: finalizing"]
explanation: >-
  Python was already shutting down, so the script had ended, well or with an error further up. A thread of a compiled library, often
  one that reads a streamed dataset ahead, then called into it. A launcher or SLURM reports the abort as a failure.
fixes:
  - do: Close what is still being read before the script ends. Delete the loader, the dataset and their iterators, and call `gc.collect()`.
  - do: Or, once all is saved and every rank has passed a barrier, leave without Python's clean-up. Flush your files and loggers first.
    code: |
      dist.barrier()
      dist.destroy_process_group()
      sys.stdout.flush()
      os._exit(0)
sources:
  - title: "goodfire-ai/spd#548"
    url: https://github.com/goodfire-ai/spd/issues/548
  - title: "huggingface/datasets#7357"
    url: https://github.com/huggingface/datasets/issues/7357
  - title: "mxmlnkn/rapidgzip#26"
    url: https://github.com/mxmlnkn/rapidgzip/issues/26
search-words: [job marked failed after training finished, abort at exit, crash on exit with a streaming dataset]
samples:
  - |
    Fatal Python error: PyGILState_Release: thread state 0x7f10c4001200 must be current when releasing
    Python runtime state: finalizing (tstate=0x0000000000a11ce0)
near-misses:
  - |
    Fatal Python error: PyGILState_Release: thread state 0x7f10c4001200 must be current when releasing
    Python runtime state: initialized
