// Loads what `clx-link --target generic` wrote onto the default OpenCL device.
#pragma once

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>

inline cl::Program load_program(const std::string &path) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw std::runtime_error("cannot read " + path);
  const std::vector<unsigned char> module(std::istreambuf_iterator<char>(file), {});
  cl::Program program(cl::Context::getDefault(), {cl::Device::getDefault()}, {module});
  program.build("-x spir -spir-std=1.2");
  return program;
}
