// What the player wants in one tick. The keyboard, the bot and a replay are its three sources.
#pragma once
#include <cmath>

struct Command {
  // Angles are absolute and whole, so that a replay stores them exactly.
  static constexpr double stepsPerDegree = 1000, steepestPitch = 89;

  int yaw = 0, pitch = 0;         // steps anticlockwise from east, and above the horizon
  double forward = 0, right = 0;  // each from -1 to 1
  int weapon = 0, choice = 0;     // which weapon to hold; which answer to a question, if not 0
  bool fire = false, jump = false, sprint = false;

  double Yaw() const { return yaw / stepsPerDegree; }
  double Pitch() const { return pitch / stepsPerDegree; }

  void Aim(double yawDegrees, double pitchDegrees) {
    const double limited = std::fmax(-steepestPitch, std::fmin(pitchDegrees, steepestPitch));
    yaw = static_cast<int>(std::round(yawDegrees * stepsPerDegree));
    pitch = static_cast<int>(std::round(limited * stepsPerDegree));
  }

  bool operator==(const Command&) const = default;
};
