// The pages whose rows show and change the settings: level choice, settings and keys.
#include <algorithm>
#include <cmath>

#include "platform/page.h"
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

// Steps through the usual values. The settings file may have given one between them.
template <class T>
static MenuRow Stops(const std::string& label, T& value, std::vector<T> stops, auto size,
                     const std::string& shown, const std::string& hint) {
  const auto step = [=, &value](int by) {
    const auto above = std::ranges::upper_bound(stops, size(value), {}, size);
    const auto notBelow = std::ranges::lower_bound(stops, size(value), {}, size);
    if (by > 0 && above != stops.end()) value = *above;
    if (by < 0 && notBelow != stops.begin()) value = notBelow[-1];
  };
  return {.label = label, .hint = hint, .value = shown, .step = step};
}

// Mice differ by factors, so this slider is logarithmic. It stops at whole hundredths.
static MenuRow SensitivitySlider(double& value) {
  constexpr profile::Settings::Range range = profile::Settings::sensitivities;
  constexpr double factor = 1.1, hundredth = 0.01;
  const auto set = [=, &value](double wanted) {
    value = std::clamp(std::round(wanted * 100) / 100, range.low, range.high);
  };
  return {.label = "Sensitivity",
          .hint = "How far the mouse turns the view.",
          .value = Fixed(value, 2),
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
  const std::vector<glm::ivec2> sizes = {{800, 600},   {1024, 768},  {1280, 720}, {1600, 900},
                                         {1920, 1080}, {2560, 1440}, {3840, 2160}};
  const auto area = [](glm::ivec2 size) { return size.x * size.y; };
  std::vector<MenuRow> rows = {
      Link("Keys", Page::Keys, "Keys go by their place, on any layout."),
      SensitivitySlider(now.sensitivity),
      Toggle("Invert look", now.invertLook, "Pull the mouse back to look up."),
      Slider("Field of view", now.fieldOfView, profile::Settings::fieldsOfView, 5, "",
             "Degrees across a 16:9 picture. A wider screen sees more."),
      Toggle("Bob", now.bob, "The view sways with your steps."),
      Toggle("Shake", now.shake, "Blows and blasts jolt the view."),
      Slider("Volume", now.volume, profile::Settings::volumes, 5, "%"),
      Slider("Music", now.musicVolume, profile::Settings::volumes, 5, "%"),
      Slider("Effects", now.effectsVolume, profile::Settings::volumes, 5, "%"),
      Link("Gamepad", Page::Gamepad, "Its buttons, its aim and its rumble."),
      Toggle("Full screen", now.fullScreen, "F11 does the same."),
      Stops("Window size", now.windowSize, sizes, area,
            std::to_string(now.windowSize.x) + " x " + std::to_string(now.windowSize.y),
            "In pixels, when it does not fill the screen."),
      Toggle("Vsync", now.vsync, "Frames wait for the screen, and so do not tear."),
      Pick("Quality", now.quality, {"Auto", "Low", "Medium", "High"},
           "Auto keeps the game smooth. A change shows when you leave this page."),
      Stops("Frame limit", now.frameCap, {30, 45, 60, 75, 90, 100, 120, 144, 165, 200, 240, 360},
            std::identity(), Grouped(std::lround(now.frameCap)),
            "Frames a second, at most. F3 shows how many there are."),
      uiScale,
      Confirmed({.label = "Reset settings", .choose = [this] { settings_ = {}; }},
                "Every setting goes back to its default, and so does every key and button."),
      Back()};
  std::erase_if(rows, [](const MenuRow& row) {
    return platform::inBrowser && (row.label == "Window size" || row.label == "Vsync");
  });
  return rows;
}

// "LeftShift" reads better as "Left Shift".
std::string Screens::Label(platform::Key key) const {
  if (key == platform::Key::MouseLeft) return "Left click";
  if (key == platform::Key::MouseRight) return "Right click";
  if (OnGamepad(key)) return '(' + std::string(KeyName(key).substr(std::size("Gamepad") - 1)) + ')';
  std::string label;
  for (const char letter : label_(key)) {
    if (!label.empty() && letter >= 'A' && letter <= 'Z') label += ' ';
    label += letter;
  }
  return label;
}

std::string Screens::Label(profile::Control control) {
  constexpr std::array<const char*, profile::controlCount> labels = {
      "Forward",   "Backward",    "Step left",   "Step right",   "Jump",          "Sprint",
      "Fire",      "Scatter gun", "Next weapon", "First weapon", "Second weapon", "Turn round",
      "Turn left", "Turn right",  "Look up",     "Look down"};
  return labels[static_cast<int>(control)];
}

std::vector<MenuRow> Screens::GamepadRows() {
  std::vector<MenuRow> rows = KeyRows(settings_.gamepad, profile::Bindings::OfGamepad());
  rows.insert(rows.begin(),
              {Slider("Look speed", settings_.stickSpeed, profile::Settings::stickSpeeds, 20, "",
                      "Degrees a second, with the right stick at full tilt."),
               Toggle("Aim assist", settings_.aimAssist,
                      "Near a creature the aim slows, and drifts toward it."),
               Toggle("Rumble", settings_.rumble, "A rear is felt on the side to turn to.")});
  return rows;
}

std::vector<MenuRow> Screens::KeyRows(profile::Bindings& bindings, const profile::Bindings& usual) {
  std::vector<MenuRow> rows;
  for (int index = 0; index < profile::controlCount; ++index) {
    const auto control = static_cast<profile::Control>(index);
    MenuRow row{.label = Label(control), .choose = [this, control] { awaited_ = control; }};
    for (const std::string& name : bindings.keys[index]) {
      if (const std::optional<platform::Key> key = platform::KeyNamed(name))
        row.cells.push_back(Label(*key));
    }
    row.hint = row.cells.empty() ? "This has none." : "Choose the marked one to change it.";
    row.cells.resize(2);
    rows.push_back(row);
  }
  rows.push_back(
      Confirmed({.label = "Reset these", .choose = [&bindings, usual] { bindings = usual; }},
                "Every control on that page goes back to its default."));
  rows.push_back(Back());
  return rows;
}

std::string Screens::FirstKey(profile::Control control) const {
  const auto& names =
      (byGamepad ? settings_.gamepad : settings_.bindings).keys[static_cast<int>(control)];
  return names.empty() ? "" : Label(*platform::KeyNamed(names.front()));
}

KeyNames Screens::NameKeys() const {
  using enum profile::Control;
  return {.fire = FirstKey(Fire),
          .scatter = FirstKey(Scatter),
          .turnRound = FirstKey(TurnRound),
          .jump = FirstKey(Jump)};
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
  std::string line = "Move: " + (byGamepad ? "left stick" : keys({Forward, Left, Back, Right})) +
                     "    Fire: " + keys({Fire});
  if (weapons && !scatter) line += "    Weapon: " + keys({NextWeapon});
  line += std::string("    Pause: ") + (byGamepad ? "(Start)" : "Esc");
  if (scatter) line += "\nScatter gun: " + keys({Scatter}) + "    Turn round: " + keys({TurnRound});
  return line;
}

}  // namespace ui
