// Loads what clx-link wrote onto the default OpenCL device.
#pragma once

#include "device.hpp"

#include <fstream>
#include <iterator>

inline std::vector<unsigned char> read_module(const std::string &path) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// A device older than OpenCL 2.1 refuses the question.
inline bool takes_spirv(const cl::Device &device) {
  std::size_t size = 0;
  return clGetDeviceInfo(device(), CL_DEVICE_IL_VERSION, 0, nullptr, &size) == CL_SUCCESS &&
         size > 1;
}

/// `stem`.bc where the device takes SPIR bitcode, or else `stem`.spv where it takes SPIR-V.
inline cl::Program load_program(const std::string &stem) try {
  const cl::Device device = cl::Device::getDefault();
  const cl::Context context = cl::Context::getDefault();
  if ((device.getInfo<CL_DEVICE_EXTENSIONS>() + ' ').find("cl_khr_spir ") != std::string::npos) {
    cl::Program program(context, {device}, {read_module(stem + ".bc")});
    program.build("-x spir -spir-std=1.2");
    return program;
  }

  const std::string name = device.getInfo<CL_DEVICE_NAME>();
  if (!takes_spirv(device))
    throw std::runtime_error(name + " loads neither SPIR bitcode (cl_khr_spir) nor SPIR-V");
  if (!std::ifstream(stem + ".spv"))
    throw std::runtime_error(name + " loads no SPIR bitcode (cl_khr_spir), and " + stem +
                             ".spv was not built, which needs llvm-spirv");
  const std::vector<unsigned char> module = read_module(stem + ".spv");
  cl_int status = CL_SUCCESS;
  cl::Program program(clCreateProgramWithIL(context(), module.data(), module.size(), &status));
  if (status != CL_SUCCESS)
    throw cl::Error(status, "clCreateProgramWithIL");
  program.build();
  return program;
} catch (const cl::BuildError &error) {
  std::string message = "the device's compiler refused the kernel:";
  for (const auto &[device, log] : error.getBuildLog())
    message += '\n' + log;
  throw std::runtime_error(message);
} catch (const cl::Error &error) {
  throw std::runtime_error("the device refused the kernel: " + std::string(error.what()) +
                           " gave OpenCL error " + std::to_string(error.err()));
}
