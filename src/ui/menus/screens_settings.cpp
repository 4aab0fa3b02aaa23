// The pages whose rows show and change the settings: level choice, settings and keys.
#include <algorithm>
#include <cmath>

#include "ui/menus/screens.h"

namespace ui {

static MenuRow Toggle(std::string label, bool& on, std::string hint = "") {
  return {.label = std::move(label),
          .hint = std::move(hint),
          .value = on ? "On" : "Off",
          .step = [&on](int) { on = !on; }};
}

template <class Enum>
static MenuRow Pick(const char* label, Enum& value, io::Choices names, const std::string& hint) {
  const int count = static_cast<int>(names.size()), index = static_cast<int>(value);
  return {.label = label,
          .hint = hint,
          .value = std::string(names.begin()[index]),
          .step = [=, &value](int by) { value = static_cast<Enum>((index + count + by) % count); }};
}

static MenuRow Slider(std::string label, double& value, profile::Settings::Range range,
                      double notch, const char* unit, std::string hint = "") {
  const auto set = [=, &value](double wanted) {
    value = std::clamp(std::round(wanted / notch) * notch, range.low, range.high);
  };
  return {.label = std::move(label),
          .hint = std::move(hint),
          .value = std::to_string(std::lround(value)) + unit,
          .step = [=](int by) { set(value + by * notch); },
          .slide = [=](double place) { set(glm::mix(range.low, range.high, place)); },
          .place = (value - range.low) / (range.high - range.low)};
}

// Mice differ by factors, so this slider is logarithmic. It stops at whole hundredths.
static MenuRow SensitivitySlider(double& value) {
  constexpr profile::Settings::Range range = profile::Settings::sensitivities;
  constexpr double factor = 1.1, hundredth = 0.01;
  const auto set = [=, &value](double wanted) {
    value = std::clamp(std::round(wanted * 100) / 100, range.low, range.high);
  };
  const long shown = std::lround(value * 100);
  return {.label = "Sensitivity",
          .hint = "How far the mouse turns the view.",
          .value = std::to_string(shown / 100) + "." + std::to_string(100 + shown % 100).substr(1),
          .step = [=](int by) { set(value * std::pow(factor, by) + by * hundredth / 2); },
          .slide = [=](double place) { set(range.low * std::pow(range.high / range.low, place)); },
          .place = std::log(value / range.low) / std::log(range.high / range.low)};
}

std::vector<MenuRow> Screens::LevelRows() {
  std::vector<MenuRow> rows;
  for (const LevelCard& card : levels) {
    rows.push_back(Ask(card.name, {Request::Kind::Play, card.id}, card.description));
    const int best = scores_.Best(card.scoreName, settings_.difficulty);
    if (best > 0) rows.back().value = "Best " + Grouped(best);
  }
  rows.push_back(Pick("Difficulty", settings_.difficulty, {"Easy", "Normal", "Hard"},
                      "Each difficulty has its own best scores."));
  rows.push_back(Back());
  return rows;
}

std::vector<MenuRow> Screens::SettingRows() {
  profile::Settings& now = settings_;
  // Dragging would move the slider from under the pointer, so this one only steps.
  MenuRow uiScale = Slider("UI scale", now.uiScale, profile::Settings::uiScales, 10, "%",
                           "The size of the HUD and the menus.");
  uiScale.slide = nullptr;
  return {Link("Keys", Page::Keys, "Keys go by their place, on any layout."),
          SensitivitySlider(now.sensitivity),
          Toggle("Invert look", now.invertLook, "Pull the mouse back to look up."),
          Slider("Field of view", now.fieldOfView, profile::Settings::fieldsOfView, 5, "",
                 "Degrees across a 16:9 picture. A wider screen sees more."),
          Toggle("Bob", now.bob, "The view sways with your steps."),
          Toggle("Shake", now.shake, "Blows and blasts jolt the view."),
          Slider("Volume", now.volume, profile::Settings::volumes, 5, "%"),
          Toggle("Full screen", now.fullScreen, "F11 does the same."),
          Pick("Quality", now.quality, {"Auto", "Low", "Medium", "High"},
               "Auto keeps the game smooth. A change shows when you leave this page."),
          Slider("Frame limit", now.frameCap, profile::Settings::frameCaps, 15, "",
                 "Frames a second, at most. F3 shows how many there are."),
          uiScale,
          Back()};
}

// "LeftShift" reads better as "Left Shift".
std::string Screens::Label(platform::Key key) const {
  if (key == platform::Key::MouseLeft) return "Left click";
  if (key == platform::Key::MouseRight) return "Right click";
  std::string label;
  for (const char letter : label_(key)) {
    if (!label.empty() && letter >= 'A' && letter <= 'Z') label += ' ';
    label += letter;
  }
  return label;
}

std::vector<MenuRow> Screens::KeyRows() {
  constexpr std::array<const char*, profile::controlCount> labels = {
      "Forward",   "Backward",    "Step left",   "Step right",   "Jump",          "Sprint",
      "Fire",      "Scatter gun", "Next weapon", "First weapon", "Second weapon", "Turn round",
      "Turn left", "Turn right",  "Look up",     "Look down"};
  std::vector<MenuRow> rows;
  for (int control = 0; control < profile::controlCount; ++control) {
    MenuRow row{.label = labels[control], .choose = [this] { awaitingKey_ = true; }};
    for (const std::string& name : settings_.bindings.keys[control]) {
      if (const std::optional<platform::Key> key = platform::KeyNamed(name))
        row.cells.push_back(Label(*key));
    }
    row.hint = row.cells.empty() ? "This has no key." : "Enter or a click changes the marked key.";
    row.cells.resize(2);
    rows.push_back(row);
  }
  rows.push_back({.label = "Reset keys", .choose = [this] { settings_.bindings = {}; }});
  rows.push_back(Back());
  return rows;
}

std::string Screens::FirstKey(profile::Control control) const {
  const auto& names = settings_.bindings.keys[static_cast<int>(control)];
  return names.empty() ? "" : Label(*platform::KeyNamed(names.front()));
}

KeyNames Screens::NameKeys() const {
  using enum profile::Control;
  return {.fire = FirstKey(Fire), .scatter = FirstKey(Scatter), .turnRound = FirstKey(TurnRound)};
}

std::string Screens::KeysInBrief(bool weapons, bool scatter) const {
  const auto keys = [&](std::initializer_list<profile::Control> controls) {
    std::string labels;
    for (const profile::Control control : controls) {
      const std::string key = FirstKey(control);
      labels += (key.empty() ? "-" : key) + " ";
    }
    return labels;
  };
  using enum profile::Control;
  std::string line = "Move: " + keys({Forward, Left, Back, Right}) + "    Fire: " + keys({Fire});
  if (scatter)
    line += "    Scatter gun: " + keys({Scatter}) + "    Turn round: " + keys({TurnRound});
  if (weapons && !scatter) line += "    Weapon: " + keys({NextWeapon});
  return line + "    Pause: Esc";
}

}  // namespace ui
