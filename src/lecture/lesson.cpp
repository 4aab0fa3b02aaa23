#include "lecture/lesson.h"

#include "formats/asset_library.h"
#include "io/failure.h"
#include "io/text.h"
#include "lecture/explain.h"
#include "lecture/panels/bars.h"
#include "lecture/panels/inspector.h"
#include "lecture/shortcuts.h"
#include "render/renderer.h"

namespace lecture {

namespace {

constexpr double panelWidth = 350;

struct OverlayKind {
  std::string_view name;
  std::unique_ptr<Overlay> (*make)(const Setting&);
  bool classic = false;  // only the classic canvas can draw it
};

constexpr OverlayKind overlayKinds[] = {{"camera", CameraOverlay},
                                        {"height", HeightOverlay},
                                        {"terrain", TerrainOverlay},
                                        {"sky", SkyOverlay},
                                        {"morph", MorphOverlay},
                                        {"fsm", StateOverlay},
                                        {"ballistics", BallisticsOverlay},
                                        {"tunnelling", TunnellingOverlay},
                                        {"billboards", BillboardOverlay},
                                        {"gl", GlOverlay, true},
                                        {"pipeline", PipelineOverlay, true},
                                        {"texture", TextureOverlay, true},
                                        {"curves", CurvesOverlay, true},
                                        {"bones", BonesOverlay, true}};

// The numbers of the camera that looks on from outside.
struct OrbitKnob {
  const char* name;
  double& (*of)(level::Orbit&);
  double low, high;
};

constexpr OrbitKnob orbitKnobs[] = {
    {"camera_x", [](level::Orbit& o) -> double& { return o.target.x; }, -campaign::farthest,
     campaign::farthest},
    {"camera_y", [](level::Orbit& o) -> double& { return o.target.y; }, -campaign::farthest,
     campaign::farthest},
    {"camera_height", [](level::Orbit& o) -> double& { return o.height; }, -1000, 10000},
    {"camera_yaw", [](level::Orbit& o) -> double& { return o.yaw; }, -360, 360},
    {"camera_pitch", [](level::Orbit& o) -> double& { return o.pitch; }, -Command::steepestPitch,
     Command::steepestPitch},
    {"camera_distance", [](level::Orbit& o) -> double& { return o.distance; }, 0.1, 100000}};

template <class List>
const auto& Named(const List& list, const std::string& name, const std::string& place = "") {
  std::vector<std::string> known;
  for (const auto& item : list) {
    if (item.name == name) return item;
    known.emplace_back(item.name);
  }
  throw io::Failure(place + ": there is no " + io::Quoted(name) + "; " +
                    io::Suggestion(name, known));
}

// A level that is no scene is shown as one.
level::Scene SceneOf(const level::Definition& level) {
  level::Scene scene = level.scene;
  if (scene.caption.empty() && scene.overlays.empty()) scene.overlays = {"fsm"};
  if (scene.code.empty()) scene.code = {"Window::Idle", "GameLoop::Advance", "World::Tick"};
  return scene;
}

// NAME=VALUE
std::pair<std::string, std::string> SplitSetting(const std::string& setting) {
  const std::size_t sign = setting.find('=');
  if (sign == std::string::npos) throw io::Failure(io::Quoted(setting) + " is not NAME=VALUE");
  return {setting.substr(0, sign), setting.substr(sign + 1)};
}

}  // namespace

bool DrawsClassic(const level::Scene& scene) {
  return scene.classic || std::ranges::any_of(scene.overlays, [](const std::string& name) {
           return Named(overlayKinds, name).classic;
         });
}

void CheckScene(const level::Scene& scene, const SourceBook& book, const std::string& file) {
  const std::string place = file + ": scene.";
  for (const std::string& name : scene.overlays) Named(overlayKinds, name, place + "overlays");
  for (const std::string& name : scene.sliders) Named(campaign::tunables, name, place + "sliders");
  for (const std::string& name : scene.code) {
    if (book.Find(name)) continue;
    throw io::Failure(place + "code: there is no function " + io::Quoted(name) + "; " +
                      io::Suggestion(name, book.Names()));
  }
  if (DrawsClassic(scene) && std::ranges::count(scene.overlays, "terrain") > 0)
    throw io::Failure(
        place + "overlays: only the full renderer draws \"terrain\", and this scene is classic");
  const std::string lines = scene.caption.substr(0, scene.caption.find_last_not_of('\n') + 1);
  if (std::ranges::count(lines, '\n') > 1)
    throw io::Failure(place + "caption: there is room for two lines");
}

replay::RuleChange ReadRule(const std::string& setting) {
  const auto [name, text] = SplitSetting(setting);
  Knob knob = KnobOf(Named(campaign::tunables, name, "--set"), {});
  knob.Read(text);
  return {1, name, knob.value};
}

Lesson::Lesson(const LectureContext& context, const SourceBook& book, replay::Recording opening,
               int tick, render::Renderer* lent, std::optional<campaign::Bot> bot)
    : context_(context),
      book_(book),
      opening_(std::move(opening)),
      openingTick_(tick),
      bot_(std::move(bot)),
      scene_(SceneOf(GetLevel())),
      renderer_(lent) {
  CheckScene(scene_, book, GetLevel().name);
  if (DrawsClassic(scene_)) {
    classic_ = std::make_unique<ClassicView>(GetLevel().ToScenario()->ground, context.assets);
  } else if (lent == nullptr) {
    ownRenderer_ =
        std::make_unique<render::Renderer>(GetLevel().ToScenario(), GetLevel().ToArt(),
                                           formats::OpenAssets(context.assets), context.quality);
    renderer_ = ownRenderer_.get();
  }
  Reset();
}

Lesson::~Lesson() = default;

void Lesson::Reset() {
  transport.emplace(opening_, openingTick_, bot_);
  const World& world = transport->timeline.Now();
  picture.emplace(renderer_, classic_.get(), scene_.camera, world);
  for (const std::string& name : scene_.overlays) {
    picture->overlays.push_back(Named(overlayKinds, name).make({GetLevel(), context_.assets}));
  }
  const auto enemies = world.All<Enemy>();
  picture->selected = enemies.empty() ? world.player : enemies.front()->id;
  const bool plain = GetLevel().scene.overlays.empty() && scene_.sliders.empty();
  page_.value = plain ? ObjectsPage : ScenePage;
  code_.value = 1;
  code_.high = static_cast<double>(scene_.code.size());
  const bool underWay = opening_.End() > 0 && openingTick_ > 0;  // it opens where it stands
  clock_ = opening_.End() > 0 ? world.tick : scene_.ticks;
  try {
    for (const std::string& setting : scene_.set) {
      if (!underWay) Set(setting);
    }
  } catch (const io::Failure& failure) {
    throw io::Failure(GetLevel().name + ": scene.set: " + failure.what());
  }
  for (const auto& [knob, apply] : Bindings()) openingValues_[knob.name] = knob.value;
  openingValues_["layout"] = Presenter::Both;  // which lasts from scene to scene
}

void Lesson::FollowClock() {
  const World& now = transport->timeline.Now();
  const double seconds = (now.tick - std::exchange(clock_, now.tick)) / now.rules.tickRate;
  for (const auto& overlay : picture->overlays) {
    for (Knob& knob : overlay->knobs) {
      if (knob.perSecond * seconds == 0) continue;
      knob.value = glm::mod(knob.value + knob.perSecond * seconds + 1e-9, knob.high + knob.step);
      knob.value = std::min(std::round(knob.value * 1e6) / 1e6, knob.high + knob.step * 0.999);
    }
  }
}

// In the order in which a saved moment must set them.
std::vector<Lesson::Binding> Lesson::Bindings() {
  Transport& t = *transport;
  const auto whole = [](const char* name, int value) {
    return Knob{.name = name, .value = static_cast<double>(value), .high = 1e6, .step = 1};
  };
  const auto angle = [](const char* name, double value, double most) {
    return Knob{.name = name, .value = value, .low = -most, .high = most, .step = 0};
  };
  std::vector<Binding> all = {
      {whole("tick", t.timeline.Now().tick), [&t](double to) { t.RunTo(static_cast<int>(to)); }},
      {whole("step", t.stepper.Place()),
       [&t](double to) { t.stepper.GoTo(static_cast<int>(to)), t.inCalls = to > 0; }},
      {angle("yaw", t.Held().Yaw(), 360), [&t](double to) { t.Aim(to, t.Held().Pitch()); }},
      {angle("pitch", t.Held().Pitch(), 90), [&t](double to) { t.Aim(t.Held().Yaw(), to); }},
      {whole("select", picture->selected),
       [this](double to) { picture->selected = static_cast<Id>(to); }}};
  const auto bind = [&](Knob& knob) {
    all.push_back({knob, [&knob](double to) { knob.value = to; }});
  };
  for (Knob* knob : {&page_, &code_, &picture->view, &picture->zoom, &context_.presenter.layout})
    bind(*knob);
  for (const auto& overlay : picture->overlays) std::ranges::for_each(overlay->knobs, bind);
  for (const OrbitKnob& part : orbitKnobs) {
    level::Orbit orbit = picture->camera.Where(t.timeline.Now());
    all.push_back({{.name = part.name,
                    .value = part.of(orbit),
                    .low = part.low,
                    .high = part.high,
                    .step = 0},
                   [this, &part, orbit](double to) mutable {
                     part.of(orbit) = to;
                     picture->camera = FreeCamera(orbit, transport->timeline.Now());
                   }});
  }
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
  std::vector<std::string> known;
  for (auto& [knob, apply] : all) {
    known.push_back(knob.name);
    if (knob.name != name) continue;
    knob.Read(text);
    return apply(knob.value);
  }
  throw io::Failure("there is no " + io::Quoted(name) + "; " + io::Suggestion(name, known));
}

replay::Recording Lesson::ThisMoment() {
  const auto level = std::make_shared<level::Definition>(GetLevel());
  level->scene.set.clear();
  for (auto& [knob, apply] : Bindings()) {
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
  for (auto& [knob, apply] : Bindings()) {
    const bool moved = std::abs(knob.value - openingValues_[knob.name]) > 1e-9;
    knob.value = std::clamp(knob.value, knob.low, knob.high);
    if (moved || knob.name == "tick" || knob.perSecond != 0)
      settings.push_back(knob.name + '=' + knob.Text(digits));
  }
  return settings;
}

bool Lesson::Timeless() const {
  return page_.Index() == ScenePage && !picture->overlays.empty() &&
         std::ranges::all_of(picture->overlays, &Overlay::timeless);
}

bool Lesson::Resting() const {
  return transport->paused && std::ranges::none_of(picture->overlays, &Overlay::restless);
}

void Lesson::Advance(platform::Input input, double seconds) {
  if (input.Pressed(Shortcut::reset)) Reset();
  const auto stepsOverlay = [&](platform::Key key) {
    const bool back = key == Shortcut::callBack || key == Shortcut::phaseBack;
    const bool leap = key == Shortcut::phase || key == Shortcut::phaseBack;
    return (back || leap || key == Shortcut::call) && Timeless() &&
           picture->overlays.front()->Step(back ? -1 : 1, leap);
  };
  std::erase_if(input.pressed, stepsOverlay);
  std::erase_if(input.repeated, stepsOverlay);
  platform::Input steering = input;
  steering.look = picture->LookDrag(input);
  transport->Frame(steering, seconds, context_.settings);
  FollowClock();

  const Moment& moment = transport->stepper.Here();
  const Step step = moment.step;
  if (step.object != nobody &&
      (step.object != followed_.object || step.station != followed_.station))
    picture->selected = step.object;
  followed_ = step;
  if (input.PressedOrRepeated(Shortcut::select)) {
    const auto& objects = moment.after.objects;
    const auto next = std::ranges::upper_bound(objects, picture->selected, {},
                                               [](const auto& o) { return o->id; });
    picture->selected = (next == objects.end() ? objects.front() : *next)->id;
  }
  for (const platform::Key key :
       {Shortcut::call, Shortcut::callBack, Shortcut::phase, Shortcut::phaseBack}) {
    if (input.Pressed(key)) page_.value = ObjectsPage;
  }

  if (input.Pressed(Shortcut::page)) page_.Cycle();
  if (input.Pressed(Shortcut::code)) {
    // Within a tick, or at a cue, it first brings the scene's own code back.
    if (!ShowsCall() && Cue() == nullptr && shaderError_.empty()) code_.Cycle();
    if (Cue() != nullptr) dismissed_ = Cue()->source;
    transport->inCalls = false;
    shaderError_.clear();
  }
  if (input.Pressed(Shortcut::shaders)) {
    shaderError_ = classic_ ? classic_->Reload() : renderer_->ReloadShaders();
    transport->notice = shaderError_.empty() ? "The shaders are reloaded"
                                             : "A shader failed, and keeps its old code";
  }
}

const GlCall* Lesson::Cue() const {
  for (const auto& overlay : picture->overlays) {
    const GlCall* cue = overlay->Cue();
    if (cue != nullptr && cue->source != dismissed_ && !ShowsCall()) return cue;
  }
  return nullptr;
}

// The method that just ran, or else the scene's own code, and a note on it.
std::pair<Excerpt, std::string> Lesson::Code() {
  constexpr std::array<const char*, stationCount> methods = {
      "", "ProcessInput", "ControlIt", "InteractIt", "AnimateIt", "", "DrawIt"};
  const Moment& moment = transport->stepper.Here();
  const Station station = moment.step.station;
  const GameObject *object = moment.after.Find(moment.step.object),
                   *other = moment.after.Find(moment.step.other);

  std::string name = scene_.code[code_.Index() - 1], note;
  std::optional<Excerpt> excerpt;
  if (ShowsCall() && object != nullptr) {
    name = methods[static_cast<int>(station)];
    excerpt = book_.FindMethod(*object, name);
    note = "just ran for " + NameOf(*object) + (other != nullptr ? ", with " + NameOf(*other) : "");
  } else if (ShowsCall()) {
    excerpt = book_.Find(name = station == Station::Settle ? "World::Settle"
                                : classic_                 ? "IdleFunc"
                                                           : "Window::Idle");
  } else if (Cue() != nullptr) {
    excerpt = book_.Find(name = Cue()->function);
  } else {
    excerpt = book_.Find(name);
    note = code_.Text() + " of " + std::to_string(scene_.code.size());
  }
  return {
      excerpt.value_or(Excerpt{name, "", 0, {"// This function was not found in the sources."}}),
      note};
}

void Lesson::DrawCode(const Desk& desk, Area area) {
  if (!shaderError_.empty()) return Panel(desk, "error", area).Text(shaderError_, roseInk);
  auto [excerpt, note] = Code();
  if (const std::optional<std::string> assignment = AssignmentOf(excerpt)) {
    Presenter& presenter = context_.presenter;
    if (desk.input.Pressed(Shortcut::answer) && presenter.answers.erase(excerpt.name) == 0)
      presenter.answers.insert(excerpt.name);
    if (!presenter.allAnswers.On() && !presenter.answers.contains(excerpt.name)) {
      std::vector<std::string>& lines = excerpt.lines;
      const auto head =
          std::ranges::find_if(lines, [](auto& line) { return !line.starts_with("//"); });
      lines = {head->substr(0, head->find(" {")) + " {",
               "  // The assignment \"" + *assignment + "\" asks for this. " +
                   desk.keyLabel(Shortcut::answer) + " shows it.",
               "}"};
    }
  }
  constexpr std::size_t cueLength = 28;  // so short that it is not wrapped
  slide_.Draw(desk, area, excerpt, note,
              Cue() != nullptr ? Cue()->source.substr(0, cueLength) : "");
}

void Lesson::DrawPage(const Desk& desk, Area area, const Subject& subject) {
  Area tabs = area.CutTop(rowHeight + 3);
  const double width = tabs.size.x / 3;
  for (int page = 0; const char* name : {"Scene", "Objects", "Rules"}) {
    const Area tab = tabs.CutLeft(width);
    if (desk.Clicked(tab)) page_.value = page;
    const bool open = page_.Index() == page++;
    if (open) desk.board.Box(tab, slateInk);
    if (open) desk.board.Box({tab.corner, {tab.size.x, 2.5}}, Ink::ember);
    desk.board.Text(tab.At(0.5, 0.55), name,
                    {.ink = open ? Ink::ember : Ink::ash, .align = Align::Centre});
  }

  if (page_.Index() == ObjectsPage) {
    const bool tall = area.size.x <= panelWidth;
    const auto rows = static_cast<double>(subject.world.objects.size() + 2);
    const Area list = tall ? area.CutTop(std::min(area.size.y * 0.44, rows * rowHeight))
                           : area.CutLeft(area.size.x * 0.38);
    tall ? area.CutTop(gutter) : area.CutLeft(gutter);
    const Moment& moment = transport->stepper.Here();
    const bool reveal = std::exchange(revealed_, picture->selected) != picture->selected;
    {
      Panel panel(desk, "objects", list);
      ListObjects(panel, moment, picture->selected, reveal);
    }
    Panel panel(desk, "fields", area);
    return ListFields(panel, moment, picture->selected);
  }

  // A changed rule may run the game again, which ends the subject's life. So the rules come last.
  Panel panel(desk, page_.Index() == ScenePage ? "scene" : "rules", area);
  if (page_.Index() == ScenePage) {
    for (const auto& overlay : picture->overlays) overlay->Fill(subject, panel);
    if (!scene_.sliders.empty()) panel.Heading("Rules");
    for (const std::string& name : scene_.sliders)
      EditRule(panel, *transport, Named(campaign::tunables, name));
    return;
  }
  for (const campaign::Tunable& tunable : campaign::tunables) {
    const auto uses = [&](const auto& kind) {
      return (GetLevel().TableOf(kind.second) == "classic") ==
             (tunable.use == campaign::Tunable::Use::Classic);
    };
    if (tunable.use == campaign::Tunable::Use::Physics ||
        std::ranges::any_of(GetLevel().kinds, uses)) {
      EditRule(panel, *transport, tunable);
    }
  }
}

// No size here depends on the function that is shown, so the picture holds still under K.
void Lesson::Draw(const Desk& desk, Area body) {
  const int layout = context_.presenter.layout.Index();
  if (classic_) classic_->light = context_.presenter.theme.On();
  if (const World& world = transport->stepper.Here().after;
      !classic_ && renderer_->Land() != campaign::Scenario::Of(world).land)
    renderer_->ChangeLand(world, GetLevel().LandOf(world).ToArt());
  if (context_.presenter.bare) {
    picture->Draw(desk, body, *transport, false);
    return;
  }
  if (layout == Presenter::CodeOnly) {
    DrawCode(desk, body);
    return DrawNews(desk.board, body, *transport, !Timeless());
  }

  // A slide needs 100 columns. Where that leaves room, the panel runs down beside it.
  constexpr double slideWidth = 900, slideHeight = 205, listWidth = 220;
  const bool wide = body.size.x >= slideWidth + panelWidth, objects = page_.Index() == ObjectsPage;
  const auto cutPanel = [&](double width) {
    const Area panel = body.CutRight(std::min(width, body.size.x * (objects ? 0.7 : 0.5)));
    body.CutRight(gutter);
    return panel;
  };
  Area side = wide ? cutPanel(panelWidth) : Area();
  Area slide;
  if (layout == Presenter::Both || !shaderError_.empty()) {
    slide = body.CutBottom(std::min(slideHeight, body.size.y * 0.4));
    body.CutBottom(gutter);
  }
  if (!wide) side = cutPanel(panelWidth + (objects && layout == Presenter::Both ? listWidth : 0));

  const Subject subject = picture->Draw(desk, body, *transport, objects);
  DrawNews(desk.board, body, *transport, !Timeless());
  if (slide.size.y > 0) DrawCode(desk, slide);
  DrawPage(desk, side, subject);
}

}  // namespace lecture
