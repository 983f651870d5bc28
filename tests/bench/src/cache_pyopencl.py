"""The cache benchmark's start, with PyOpenCL. Prints its milliseconds."""

import sys
import time
from pathlib import Path

import numpy
import pyopencl as cl

name: str = sys.argv[1]
folder: Path = Path(sys.argv[2])
devices: list[cl.Device] = [device for platform in cl.get_platforms() for device in platform.get_devices()]
context: cl.Context = cl.Context([device for device in devices if device.name.strip() == name][:1])
queue: cl.CommandQueue = cl.CommandQueue(context)
flags: int = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
out: cl.Buffer = cl.Buffer(context, flags, hostbuf=numpy.zeros(1024, numpy.float32))

start: float = time.perf_counter()
program: cl.Program = cl.Program(context, (folder / "kernels.cl").read_text())
program.build(cache_dir=str(folder / "pyopencl")).k0(queue, (1024,), None, out)
queue.finish()
print((time.perf_counter() - start) * 1e3)
