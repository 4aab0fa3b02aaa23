// Moves the virtual display's own mouse. xdotool has only the XTEST device, which is no mouse.
#pragma once

bool MoveXvfbMouse(int right, int down);  // false if there is none
