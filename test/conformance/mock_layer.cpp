// An OpenCL layer that makes a device into a faulty one, as these variables say:
//
//   CLX_MOCK_SOURCE      text to put in front of every program's source
//   CLX_MOCK_EXTENSIONS  what the device gives as its extensions
//   CLX_MOCK_LAUNCH      `exit` or `stall`: what the runtime does when a kernel is launched
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string>

namespace {

const cl_icd_dispatch *runtime = nullptr;
cl_icd_dispatch overrides{};

cl_int answer(const void *data, std::size_t size, std::size_t room, void *value,
              std::size_t *size_out) {
  if (value != nullptr && room < size)
    return CL_INVALID_VALUE;
  if (value != nullptr)
    std::memcpy(value, data, size);
  if (size_out != nullptr)
    *size_out = size;
  return CL_SUCCESS;
}

cl_program create_program(cl_context context, cl_uint count, const char **parts,
                          const std::size_t *lengths, cl_int *status) {
  std::string source = std::getenv("CLX_MOCK_SOURCE") + std::string("\n");
  for (cl_uint i = 0; i < count; ++i)
    source.append(parts[i],
                  lengths != nullptr && lengths[i] != 0 ? lengths[i] : std::strlen(parts[i]));
  const char *text = source.c_str();
  return runtime->clCreateProgramWithSource(context, 1, &text, nullptr, status);
}

cl_int device_info(cl_device_id device, cl_device_info query, std::size_t room, void *value,
                   std::size_t *size_out) {
  if (query != CL_DEVICE_EXTENSIONS)
    return runtime->clGetDeviceInfo(device, query, room, value, size_out);
  const char *extensions = std::getenv("CLX_MOCK_EXTENSIONS");
  return answer(extensions, std::strlen(extensions) + 1, room, value, size_out);
}

template <typename... Arguments>
cl_int launch(Arguments... /*arguments*/) {
  if (std::string(std::getenv("CLX_MOCK_LAUNCH")) == "exit")
    std::exit(EXIT_SUCCESS);
  for (;;)
    pause();
}

} // namespace

cl_int clGetLayerInfo(cl_layer_info param_name, std::size_t param_value_size, void *param_value,
                      std::size_t *param_value_size_ret) {
  const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (param_name != CL_LAYER_API_VERSION)
    return CL_INVALID_VALUE;
  return answer(&version, sizeof version, param_value_size, param_value, param_value_size_ret);
}

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch) {
  runtime = target_dispatch;
  if (std::getenv("CLX_MOCK_SOURCE") != nullptr)
    overrides.clCreateProgramWithSource = create_program;
  if (std::getenv("CLX_MOCK_EXTENSIONS") != nullptr)
    overrides.clGetDeviceInfo = device_info;
  if (std::getenv("CLX_MOCK_LAUNCH") != nullptr)
    overrides.clEnqueueNDRangeKernel = launch;
  *num_entries_ret = std::min<cl_uint>(num_entries, sizeof overrides / sizeof(void *));
  *layer_dispatch = &overrides;
  return CL_SUCCESS;
}
