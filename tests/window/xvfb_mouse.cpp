#include "xvfb_mouse.h"

#include <X11/extensions/XTest.h>

#include <array>
#include <memory>
#include <span>
#include <string_view>

bool MoveXvfbMouse(int right, int down) {
  const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
  int count = 0;
  const std::unique_ptr<XDeviceInfo, void (*)(XDeviceInfo*)> devices(
      XListInputDevices(display.get(), &count), XFreeDeviceList);
  for (const XDeviceInfo& device : std::span(devices.get(), count)) {
    if (std::string_view(device.name) != "Xvfb mouse") continue;
    XDevice* mouse = XOpenDevice(display.get(), device.id);
    std::array axes = {right, down};
    XTestFakeDeviceMotionEvent(display.get(), mouse, True, 0, axes.data(), 2, CurrentTime);
    XCloseDevice(display.get(), mouse);
    return true;
  }
  return false;
}
