#include "context.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace shadelab::native {

Result<Device> createContext() {
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    EGLDeviceEXT first = nullptr;
    EGLint count = 0;
    if (!queryDevices || !queryDevices(1, &first, &count) || count == 0) return fail("EGL has no device.");
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, first, nullptr);
    constexpr EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_ES_API))
        return fail("EGL could not start.");
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    if (!context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
        return fail("EGL has no OpenGL ES 3.");

    // As web/engine/context.js chooses them.
    Device device;
    constexpr GLenum mostAnisotropy = 0x84FF;
    if (std::string_view(reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS)))
            .contains("filter_anisotropic"))
        glGetFloatv(mostAnisotropy, &device.anisotropy);
    device.anisotropy = std::min(device.anisotropy, 8.0f);
    return device;
}

}  // namespace shadelab::native
