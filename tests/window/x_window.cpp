// Xlib defines common words as macros, so this file is kept apart from the others.
#include "x_window.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

std::vector<unsigned long> WindowPixels(unsigned long window, std::array<double, 4> area) {
  Display* display = XOpenDisplay(nullptr);
  XWindowAttributes size{};
  XGetWindowAttributes(display, window, &size);
  const int left = static_cast<int>(area[0] * size.width);
  const int top = static_cast<int>(area[1] * size.height);
  const int width = static_cast<int>(area[2] * size.width) - left;
  const int height = static_cast<int>(area[3] * size.height) - top;
  XImage* image = XGetImage(display, window, left, top, width, height, AllPlanes, ZPixmap);
  std::vector<unsigned long> pixels;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) pixels.push_back(XGetPixel(image, x, y) & 0xffffff);
  }
  XDestroyImage(image);
  XCloseDisplay(display);
  return pixels;
}
