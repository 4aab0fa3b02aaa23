// A lesson's state as NAME=VALUE: what `--set` takes, and what a saved moment or a link holds.
#include "lecture/lesson.h"
#include "lecture/panels/inspector.h"
#include "lecture/scenes.h"

namespace lecture {

static std::pair<std::string, std::string> SplitSetting(const std::string& setting) {
  const std::size_t sign = setting.find('=');
  if (sign == std::string::npos) throw io::Failure(io::Quoted(setting) + " is not NAME=VALUE");
  return {setting.substr(0, sign), setting.substr(sign + 1)};
}

replay::RuleChange ReadRule(const std::string& setting) {
  const auto [name, text] = SplitSetting(setting);
  Knob knob = KnobOf(Named(campaign::tunables, name, "--set: "), {});
  knob.Read(text);
  return {1, name, knob.value};
}

// In the order in which a saved moment must set them.
std::vector<Lesson::Binding> Lesson::Bindings() {
  Transport& t = *transport;
  const auto whole = [](const char* name, int value) {
    return Knob{.name = name, .value = static_cast<double>(value), .high = 1e6, .step = 1};
  };
  const auto real = [](const char* name, double value, double low, double high) {
    return Knob{.name = name, .value = value, .low = low, .high = high, .step = 0};
  };
  std::vector<Binding> all = {
      {whole("tick", t.timeline.Now().tick), [&t](double to) { t.RunTo(static_cast<int>(to)); }},
      {whole("step", t.stepper.Place()),
       [&t](double to) { t.stepper.GoTo(static_cast<int>(to)), t.inCalls = to > 0; }},
      {real("yaw", t.Held().Yaw(), -360, 360), [&t](double to) { t.Aim(to, t.Held().Pitch()); }},
      {real("pitch", t.Held().Pitch(), -90, 90), [&t](double to) { t.Aim(t.Held().Yaw(), to); }},
      {whole("select", picture->selected),
       [this](double to) { picture->selected = static_cast<Id>(to); }}};
  const auto bind = [&](Knob& knob) {
    all.push_back({knob, [&knob](double to) { knob.value = to; }});
  };
  for (Knob* knob : {&page_, &code_, &picture->view, &picture->zoom, &context_.presenter.layout})
    bind(*knob);
  for (const auto& overlay : picture->overlays) std::ranges::for_each(overlay->knobs, bind);

  // The camera that looks on from outside.
  const auto orbit = std::make_shared<level::Orbit>(picture->camera.Where(t.timeline.Now()));
  const auto bindOrbit = [&](const char* name, double& part, double low, double high) {
    all.push_back({real(name, part, low, high), [this, orbit, &part](double to) {
                     part = to;
                     picture->camera = FreeCamera(*orbit, transport->timeline.Now());
                   }});
  };
  bindOrbit("camera_x", orbit->target.x, -campaign::farthest, campaign::farthest);
  bindOrbit("camera_y", orbit->target.y, -campaign::farthest, campaign::farthest);
  bindOrbit("camera_height", orbit->height, -1000, 10000);
  bindOrbit("camera_yaw", orbit->yaw, -360, 360);
  bindOrbit("camera_pitch", orbit->pitch, -Command::steepestPitch, Command::steepestPitch);
  bindOrbit("camera_distance", orbit->distance, 0.1, 100000);
  return all;
}

void Lesson::Set(const std::string& setting) {
  FollowClock();
  std::vector<Binding> all = Bindings();
  Presenter& presenter = context_.presenter;
  for (Knob* knob : {&presenter.theme, &presenter.textSize, &presenter.allAnswers})
    all.push_back({*knob, [knob](double to) { knob->value = to; }});
  for (const campaign::Tunable& rule : campaign::tunables) {
    all.push_back({KnobOf(rule, {}),
                   [this, &rule](double to) { transport->Change(rule, to, /*fromStart=*/true); }});
  }
  const auto [name, text] = SplitSetting(setting);
  Binding knob = Named(all, name);
  knob.Read(text);
  knob.apply(knob.value);
}

replay::Recording Lesson::ThisMoment() {
  const auto level = std::make_shared<level::Definition>(GetLevel());
  level->scene.set.clear();
  for (Binding& knob : Bindings()) {
    knob.value = std::clamp(knob.value, knob.low, knob.high);
    level->scene.set.push_back(knob.name + '=' + knob.Text());
  }
  replay::Recording moment = transport->timeline.Recorded();
  moment.CutAfter(moment.decided.value_or(moment.End()));
  moment.level = level;
  return moment;
}

std::optional<std::vector<std::string>> Lesson::Settings() {
  constexpr int digits = 6;
  const Timeline& timeline = transport->timeline;
  std::vector<std::string> settings;
  Transport unsteered({.level = opening_.level}, 0);
  for (const replay::RuleChange& change : timeline.Recorded().changes) {
    unsteered.Change(Named(campaign::tunables, change.name), change.value, /*fromStart=*/true);
    settings.push_back(change.name + '=' + io::NumberText(change.value, 12));
  }
  unsteered.RunTo(timeline.Now().tick);
  if (opening_.End() > 0 || unsteered.timeline.Past().commands != timeline.Past().commands ||
      unsteered.timeline.Recorded().changes != timeline.Recorded().changes) {
    return std::nullopt;
  }
  for (Binding& knob : Bindings()) {
    const bool moved = std::abs(knob.value - openingValues_[knob.name]) > 1e-9;
    knob.value = std::clamp(knob.value, knob.low, knob.high);
    if (moved || knob.name == "tick" || knob.perSecond != 0)
      settings.push_back(knob.name + '=' + knob.Text(digits));
  }
  return settings;
}

}  // namespace lecture
