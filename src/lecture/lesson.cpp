#include "lecture/lesson.h"

#include "formats/asset_library.h"
#include "lecture/explain.h"
#include "lecture/panels/bars.h"
#include "lecture/panels/inspector.h"
#include "lecture/scenes.h"
#include "lecture/shortcuts.h"
#include "render/renderer.h"

namespace lecture {

constexpr double panelWidth = 350;

// A level that is no scene is shown as one.
static level::Scene SceneOf(const level::Definition& level) {
  level::Scene scene = level.scene;
  if (scene.caption.empty() && scene.overlays.empty()) scene.overlays = {"fsm"};
  if (scene.code.empty()) scene.code = {"Window::Idle", "GameLoop::Advance", "World::Tick"};
  return scene;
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
    picture->overlays.push_back(Named(OverlayKinds(), name).make({GetLevel(), context_.assets}));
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
  for (const Binding& knob : Bindings()) openingValues_[knob.name] = knob.value;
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
    const bool taken = (back || leap || key == Shortcut::call) && Timeless();
    if (taken) picture->overlays.front()->Step(back ? -1 : 1, leap);
    return taken;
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
