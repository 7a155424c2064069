// The device interface on an OpenCL runtime, through the ICD loader.
#include "device.hpp"
#include "watchdog.hpp"

// The C API is 3.0's, for SPIR-V; the bindings keep to 1.2, which every runtime has.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <mutex>
#include <stdexcept>
#include <tuple>

namespace clx::device {
namespace {

std::mutex runtime_mutex;

/// Makes OpenCL calls one thread at a time, which some runtimes need, and words their errors.
template <typename Calls>
auto with_runtime(Calls calls) {
  const std::scoped_lock lock(runtime_mutex);
  try {
    return calls();
  } catch (const cl::BuildError &error) {
    std::string message = fmt::format("the device's compiler failed (error {}):", error.err());
    for (const auto &[device, log] : error.getBuildLog())
      message += '\n' + log;
    throw std::runtime_error(message);
  } catch (const cl::Error &error) {
    throw std::runtime_error(fmt::format("{} failed (OpenCL error {})", error.what(), error.err()));
  }
}

/// Dropping a handle is an OpenCL call too: Oclgrind crashes if a buffer goes while a kernel runs.
template <typename... Handles>
void release(Handles &...handles) {
  const std::scoped_lock lock(runtime_mutex);
  const std::tuple<Handles...> last_owners(std::move(handles)...);
}

template <typename T>
T info(const cl::Device &device, cl_device_info query) {
  T value{};
  device.getInfo(query, &value);
  return value;
}

/// 21 for OpenCL 2.1. A device may be asked only what its version knows.
int version_of(const cl::Device &device) {
  int major = 0;
  int minor = 0;
  std::sscanf(device.getInfo<CL_DEVICE_VERSION>().c_str(), "OpenCL %d.%d", &major, &minor);
  return 10 * major + minor;
}

bool has_extension(const cl::Device &device, std::string_view name) {
  const std::string list = fmt::format(" {} ", device.getInfo<CL_DEVICE_EXTENSIONS>());
  return list.find(fmt::format(" {} ", name)) != std::string::npos;
}

std::vector<cl::Device> find_devices() {
  cl_uint platform_count = 0;
  if (clGetPlatformIDs(0, nullptr, &platform_count) != CL_SUCCESS || platform_count == 0)
    throw std::runtime_error("no OpenCL platform is installed (Debian: pocl-opencl-icd)");
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);

  std::vector<cl::Device> all;
  for (const cl::Platform &platform : platforms) {
    std::vector<cl::Device> devices;
    platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
    all.insert(all.end(), devices.begin(), devices.end());
  }
  if (all.empty())
    throw std::runtime_error("no OpenCL platform has a device");
  return all;
}

Description describe(const cl::Device &device, std::size_t index) {
  const auto has_subnormals = [&](cl_device_info query) {
    return (info<cl_device_fp_config>(device, query) & CL_FP_DENORM) != 0;
  };
  const bool generic_pointers =
      device.getInfo<CL_DEVICE_OPENCL_C_VERSION>().starts_with("OpenCL C 2.") ||
      (version_of(device) >= 30 &&
       info<cl_bool>(device, CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT) == CL_TRUE);
  const bool fp16 = has_extension(device, "cl_khr_fp16");
  return {.index = index,
          .name = device.getInfo<CL_DEVICE_NAME>(),
          .platform =
              cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>(),
          .version = device.getInfo<CL_DEVICE_VERSION>(),
          .features = {.fp16 = fp16,
                       .fp64 = has_extension(device, "cl_khr_fp64"),
                       .generic_pointers = generic_pointers},
          .half_subnormals = fp16 && has_subnormals(CL_DEVICE_HALF_FP_CONFIG),
          .float_subnormals = has_subnormals(CL_DEVICE_SINGLE_FP_CONFIG)};
}

/// Why the device cannot take the route; empty if it can.
std::string_view obstacle(const cl::Device &device, const RouteTraits &route) {
  if (route.form == Form::spir && !has_extension(device, "cl_khr_spir"))
    return "it does not load SPIR bitcode (cl_khr_spir)";
  if (route.form == Form::spirv &&
      (version_of(device) < 21 || info<std::string>(device, CL_DEVICE_IL_VERSION).empty()))
    return "it does not load SPIR-V (clCreateProgramWithIL)";
  if (route.retargeted && (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) == 0)
    return "it is not a CPU";
  return {};
}

/// PoCL compiles a kernel for each size of work-group, between its submission and its start.
bool has_begun(const cl::Event &event) {
  cl_int status = CL_RUNNING;
  clGetEventInfo(event(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
  return status <= CL_RUNNING;
}

class OpenclBuffer final : public Buffer {
public:
  OpenclBuffer(cl::CommandQueue queue, cl::Buffer memory)
      : queue_(std::move(queue)), memory_(std::move(memory)) {}
  ~OpenclBuffer() override { release(memory_, queue_); }

  void upload(std::span<const std::byte> bytes) override {
    if (!bytes.empty())
      with_runtime(
          [&] { queue_.enqueueWriteBuffer(memory_, true, 0, bytes.size(), bytes.data()); });
  }

  void download(std::span<std::byte> bytes) const override {
    if (!bytes.empty())
      with_runtime([&] { queue_.enqueueReadBuffer(memory_, true, 0, bytes.size(), bytes.data()); });
  }

  [[nodiscard]] const cl::Buffer &memory() const { return memory_; }

private:
  cl::CommandQueue queue_;
  cl::Buffer memory_;
};

class OpenclProgram final : public Program {
public:
  OpenclProgram(cl::CommandQueue queue, cl::Program program)
      : queue_(std::move(queue)), program_(std::move(program)) {}
  ~OpenclProgram() override { release(program_, queue_); }

  [[nodiscard]] std::size_t largest_work_group(const std::string &name,
                                               std::size_t local_bytes_per_item) const override {
    return with_runtime([&] {
      const cl::Device device = queue_.getInfo<CL_QUEUE_DEVICE>();
      const cl::Kernel kernel(program_, name.c_str());
      const std::size_t items =
          std::min({kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device),
                    device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(),
                    device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().front()});
      if (local_bytes_per_item == 0)
        return items;
      const cl_ulong all = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>();
      const cl_ulong taken = kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device);
      if (all < taken + local_bytes_per_item)
        throw std::runtime_error(
            fmt::format("the device has {} bytes of local memory, and one work-item needs {}", all,
                        taken + local_bytes_per_item));
      return std::min<std::size_t>(items, (all - taken) / local_bytes_per_item);
    });
  }

  std::chrono::nanoseconds launch(const std::string &name, const std::vector<Argument> &arguments,
                                  Range range) const override {
    return with_runtime([&] {
      cl::Kernel kernel(program_, name.c_str());
      for (cl_uint i = 0; i < arguments.size(); ++i) {
        if (const auto *bytes = std::get_if<std::vector<std::byte>>(&arguments[i]))
          kernel.setArg(i, bytes->size(), bytes->data());
        else if (const auto *local = std::get_if<LocalMemory>(&arguments[i]))
          kernel.setArg(i, cl::Local(local->bytes));
        else
          kernel.setArg(i, dynamic_cast<const OpenclBuffer &>(*std::get<0>(arguments[i])).memory());
      }
      cl::Event run;
      {
        // Some runtimes run the kernel in this call.
        const Watched watched([&] { return !range.is_rehearsal; });
        queue_.enqueueNDRangeKernel(kernel, cl::NullRange, range.global,
                                    range.local ? cl::NDRange(*range.local) : cl::NullRange,
                                    nullptr, &run);
      }
      const Watched watched([&] { return !range.is_rehearsal && has_begun(run); });
      run.wait();
      return std::chrono::nanoseconds(run.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                      run.getProfilingInfo<CL_PROFILING_COMMAND_START>());
    });
  }

private:
  cl::CommandQueue queue_;
  cl::Program program_;
};

class OpenclDevice final : public Device {
public:
  OpenclDevice(const cl::Device &device, Description description, Route route,
               std::filesystem::path library)
      : description_(std::move(description)), route_(route), library_(std::move(library)),
        is_opencl_3_(version_of(device) >= 30), device_(device), context_(device),
        queue_(context_, device, CL_QUEUE_PROFILING_ENABLE) {}

  [[nodiscard]] const Description &description() const override { return description_; }
  [[nodiscard]] std::filesystem::path library() const override { return library_; }

  [[nodiscard]] Features features() const override {
    Features features = description_.features;
    // PoCL's back end is LLVM's: it runs both in bitcode, though its front end offers neither.
    if (traits(route_).form == Form::spir && is_pocl(description_))
      features.fp16 = features.generic_pointers = true;
    return features;
  }

  [[nodiscard]] std::string generic_pointers_option() const override {
    // An OpenCL 3.0 runtime may have the generic address space without the 2.0 language.
    return traits(route_).form == Form::text && is_opencl_3_ ? "-cl-std=CL3.0" : "-cl-std=CL2.0";
  }

  [[nodiscard]] std::unique_ptr<Program>
  build(const std::string &text, const std::vector<std::string> &options) const override {
    const Module module = make_module(route_, library_, text, options);
    return with_runtime([&] {
      const cl::Program program = load(module.contents);
      program.build(module.build_options.c_str());
      return std::make_unique<OpenclProgram>(queue_, program);
    });
  }

  [[nodiscard]] std::unique_ptr<Buffer> allocate(std::size_t bytes) const override {
    return with_runtime([&] {
      // OpenCL has no empty buffer.
      const cl::Buffer memory(context_, CL_MEM_READ_WRITE, std::max<std::size_t>(bytes, 1));
      return std::make_unique<OpenclBuffer>(queue_, memory);
    });
  }

private:
  [[nodiscard]] cl::Program load(const std::string &contents) const {
    const Form form = traits(route_).form;
    if (form == Form::spir)
      return {context_, {device_}, cl::Program::Binaries{{contents.begin(), contents.end()}}};
    if (form == Form::text)
      return {context_, contents};
    cl_int status = CL_SUCCESS;
    cl::Program program(
        clCreateProgramWithIL(context_(), contents.data(), contents.size(), &status));
    if (status != CL_SUCCESS)
      throw cl::Error(status, "clCreateProgramWithIL");
    return program;
  }

  Description description_;
  Route route_;
  std::filesystem::path library_;
  bool is_opencl_3_;
  cl::Device device_;
  cl::Context context_;
  cl::CommandQueue queue_;
};

} // namespace

std::vector<Description> list_devices() {
  return with_runtime([] {
    std::vector<Description> descriptions;
    for (const cl::Device &device : find_devices())
      descriptions.push_back(describe(device, descriptions.size()));
    return descriptions;
  });
}

std::unique_ptr<Device> open(const Settings &settings) {
  const std::vector<Description> descriptions = list_devices();
  const Description &chosen = choose_device(descriptions, settings.device);
  return with_runtime([&] {
    const cl::Device device = find_devices().at(chosen.index);
    const RouteTraits &route = traits(settings.route);
    if (const std::string_view reason = obstacle(device, route); !reason.empty())
      throw std::runtime_error(
          fmt::format("{} cannot take the {} route: {}", chosen.name, route.name, reason));
    return std::make_unique<OpenclDevice>(device, chosen, settings.route,
                                          find_library(settings.route, settings.library));
  });
}

} // namespace clx::device
