format: 1
id: script-no-source
title: TorchScript cannot find the source of something that it must compile
summary:
  - "TorchScript cannot find the source of `{name}`, which it must compile"
messages:
  - "TorchScript requires source access in order to carry out compilation"
  - wording: "Can't get source for <{_:word} {name:name}"
    needs: torch-in-paste
  - wording: "could not get source code"
    trace: [torch/jit/, get_source_lines_and_file]
details:
  - "get source for <function {name:name}"
signs:
  frozen:
    - text: 'PyInstaller|pyimod0\d|_MEI\d|cx_Freeze|Nuitka|py2exe|py2app|PyArmor'
      test: not denied
  denied:
    - text: '(\bnot|n.t|without|never) (us\w+ |with )?(PyInstaller|cx_Freeze|Nuitka|py2exe|py2app|PyArmor)'
causes:
  - id: packaged-without-source
    title: the program was packaged with bytecode only
    clues:
      - test: frozen
        say: the program was built with a freezing tool
        weight: 4
    explain: TorchScript compiles from `.py` files, which PyInstaller and similar tools leave out. Some libraries script
      functions as they are imported, so this can happen in a program that never calls `torch.jit`.
    fix:
      - text: PyInstaller|pyimod0\d|_MEI\d
        say: "Ship the source of the package in the last frames: in the spec file's `Analysis`, set
          `module_collection_mode` to `'pyz+py'` for it. Or set `PYTORCH_JIT=0` before torch is imported, which runs
          scripted functions as plain Python, perhaps more slowly."
      - Ship the `.py` files of the package in the last frames. Or set `PYTORCH_JIT=0` before torch is imported, which
        runs scripted functions as plain Python, perhaps more slowly.
    repro:
      setup: |
        import py_compile
        from pathlib import Path

        import torch

        Path("gates.py").write_text("def gate(x):\n    return x * x.sigmoid()\n")
        py_compile.compile("gates.py", "gates.pyc")
      broken: |
        Path("gates.py").unlink()
        from gates import gate

        torch.jit.script(gate)
      fixed: |
        from gates import gate

        torch.jit.script(gate)
  - id: not-defined-in-a-file
    title: the code was typed at a prompt, or generated while the program ran
    clues:
      - text: 'File "<stdin>"'
        test: not frozen
        say: the code was typed at the prompt
        weight: 3
      # A spawned worker's traceback starts with such a frame too.
      - text: 'File "<string>"'
        test: not frozen
        say: a frame has no file
        weight: 2
    explain: Python keeps no source for code from `exec`, `python -c` or the plain prompt, nor for methods that a
      decorator generates.
    fix: Put the definition in a `.py` file and import it. For generated code, use `torch.jit.trace`, which needs no
      source but keeps only the branches that its example input takes.
    repro:
      setup: |
        from pathlib import Path

        import torch

        source = "def gate(x):\n    return x * x.sigmoid()\n"
      broken: |
        exec(source)
        torch.jit.script(gate)
      fixed: |
        Path("gates.py").write_text(source)
        from gates import gate

        torch.jit.script(gate)
questions:
  - ask: How is the program run?
    answers:
      packaged-without-source: as a packaged executable, or from `.pyc` files
      not-defined-in-a-file: with ordinary Python, or at its prompt
examples:
  match:
    - paste: |
        Traceback (most recent call last):
          File "PyInstaller/loader/pyimod02_importers.py", line 385, in exec_module
          File "torch/_sources.py", line 32, in get_source_lines_and_file
        OSError: Can't get source for <function swish at 0x7f31c2a0>. TorchScript requires source access in order to carry out compilation, make sure original .py files are available.
      cause: packaged-without-source
    - paste: |
        Traceback (most recent call last):
          File "<stdin>", line 1, in <module>
          File "/opt/env/lib/python3.6/site-packages/torch/jit/frontend.py", line 140, in get_jit_def
            source = dedent(inspect.getsource(fn))
        OSError: could not get source code
      cause: not-defined-in-a-file
  reject:
    - "OSError: could not get source code"
references:
  - https://pytorch.org/docs/main/jit.html
