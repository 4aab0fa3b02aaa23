#include "lecture/lesson.h"

#include "formats/asset_library.h"
#include "io/failure.h"
#include "io/text.h"
#include "lecture/explain.h"
#include "lecture/panels/bars.h"
#include "lecture/panels/inspector.h"
#include "lecture/panels/slide.h"
#include "lecture/shortcuts.h"
#include "render/renderer.h"

namespace lecture {

namespace {

struct OverlayKind {
  std::string_view name;
  std::unique_ptr<Overlay> (*make)(const Setting&);
};

constexpr OverlayKind overlayKinds[] = {
    {"camera", CameraOverlay},         {"height", HeightOverlay},
    {"terrain", TerrainOverlay},       {"sky", SkyOverlay},
    {"morph", MorphOverlay},           {"fsm", StateOverlay},
    {"ballistics", BallisticsOverlay}, {"tunnelling", TunnellingOverlay},
    {"billboards", BillboardOverlay}};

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

template <class Enum>
void Cycle(Enum& value) {
  value = static_cast<Enum>((static_cast<int>(value) + 1) % 3);
}

}  // namespace

void CheckScene(const level::Scene& scene, const SourceBook& book, const std::string& file) {
  const std::string place = file + ": scene.";
  for (const std::string& name : scene.overlays) Named(overlayKinds, name, place + "overlays");
  for (const std::string& name : scene.sliders) Named(campaign::tunables, name, place + "sliders");
  for (const std::string& name : scene.code) {
    if (book.Find(name)) continue;
    throw io::Failure(place + "code: there is no function " + io::Quoted(name) + "; " +
                      io::Suggestion(name, book.Names()));
  }
  const std::string lines = scene.caption.substr(0, scene.caption.find_last_not_of('\n') + 1);
  if (std::ranges::count(lines, '\n') > 1)
    throw io::Failure(place + "caption: there is room for two lines");
}

Lesson::Lesson(const LectureContext& context, const SourceBook& book, replay::Recording opening,
               int tick, render::Renderer* lent)
    : context_(context),
      book_(book),
      opening_(std::move(opening)),
      openingTick_(tick),
      scene_(SceneOf(GetLevel())),
      renderer_(lent) {
  CheckScene(scene_, book, GetLevel().name);
  if (lent == nullptr) {
    ownRenderer_ =
        std::make_unique<render::Renderer>(GetLevel().ToScenario(), GetLevel().ToArt(),
                                           formats::OpenAssets(context.assets), context.quality);
    renderer_ = ownRenderer_.get();
  }
  Reset();
}

Lesson::~Lesson() = default;

void Lesson::Reset() {
  transport.emplace(opening_, openingTick_);
  const World& world = transport->timeline.Now();
  picture.emplace(*renderer_, scene_.camera, world);
  for (const std::string& name : scene_.overlays) {
    picture->overlays.push_back(Named(overlayKinds, name).make({GetLevel(), context_.assets}));
  }
  const auto enemies = world.All<Enemy>();
  picture->selected = enemies.empty() ? world.player : enemies.front()->id;
  page_ = GetLevel().scene.overlays.empty() && scene_.sliders.empty() ? Page::Objects : Page::Scene;
  codeIndex_ = 0;
}

void Lesson::Advance(const platform::Input& input, double seconds) {
  if (input.Pressed(Shortcut::reset)) Reset();
  platform::Input steering = input;
  steering.look = picture->LookDrag(input);
  transport->Frame(steering, seconds, context_.settings);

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
    if (input.Pressed(key)) page_ = Page::Objects;
  }

  if (input.Pressed(Shortcut::page)) Cycle(page_);
  if (input.Pressed(Shortcut::codeSize)) Cycle(codeSize_);
  if (input.Pressed(Shortcut::code)) {
    // Within a tick it first brings the scene's own code back.
    if (!ShowsCall() && shaderError_.empty()) codeIndex_ = (codeIndex_ + 1) % scene_.code.size();
    transport->inCalls = false;
    shaderError_.clear();
  }
  if (input.Pressed(Shortcut::shaders)) {
    shaderError_ = renderer_->ReloadShaders();
    transport->notice = shaderError_.empty() ? "The shaders are reloaded"
                                             : "A shader failed, and keeps its old code";
  }
}

// The method that just ran, or else the scene's own code, and a note on it.
std::pair<Excerpt, std::string> Lesson::Code() {
  constexpr std::array<const char*, stationCount> methods = {
      "", "ProcessInput", "ControlIt", "InteractIt", "AnimateIt", "", "DrawIt"};
  const Moment& moment = transport->stepper.Here();
  const Station station = moment.step.station;
  const GameObject *object = moment.after.Find(moment.step.object),
                   *other = moment.after.Find(moment.step.other);

  std::string name = scene_.code[codeIndex_], note;
  std::optional<Excerpt> excerpt;
  if (ShowsCall() && object != nullptr) {
    name = methods[static_cast<int>(station)];
    excerpt = book_.FindMethod(*object, name);
    note = "just ran for " + NameOf(*object) + (other != nullptr ? ", with " + NameOf(*other) : "");
  } else if (ShowsCall()) {
    excerpt = book_.Find(name = station == Station::Settle ? "World::Settle" : "Window::Idle");
  } else {
    excerpt = book_.Find(name);
    note = std::to_string(codeIndex_ + 1) + " of " + std::to_string(scene_.code.size());
  }
  return {
      excerpt.value_or(Excerpt{name, "", 0, {"// This function was not found in the sources."}}),
      note};
}

void Lesson::DrawPage(const Desk& desk, Area area, const Subject& subject) {
  Area tabs = area.CutTop(rowHeight + 3);
  const double width = tabs.size.x / 3;
  for (int page = 0; const char* name : {"Scene", "Objects", "Rules"}) {
    const Area tab = tabs.CutLeft(width);
    if (desk.Clicked(tab)) page_ = static_cast<Page>(page);
    const bool open = page_ == static_cast<Page>(page++);
    if (open) desk.board.Box(tab, slateInk);
    if (open) desk.board.Box({tab.corner, {tab.size.x, 2.5}}, Ink::ember);
    desk.board.Text(tab.At(0.5, 0.55), name,
                    {.ink = open ? Ink::ember : Ink::ash, .align = Align::Centre});
  }

  if (page_ == Page::Objects) {
    const bool tall = area.size.y > area.size.x;
    const Area list = tall ? area.CutTop(area.size.y * 0.44) : area.CutLeft(area.size.x * 0.38);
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
  Panel panel(desk, page_ == Page::Scene ? "scene" : "rules", area);
  if (page_ == Page::Scene) {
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

void Lesson::Draw(const Desk& desk, Area body) {
  // A slide needs 100 columns. Where that leaves room, the panel runs down beside it.
  constexpr double panelWidth = 350, slideWidth = 900, listWidth = 220;
  constexpr double lowestPicture = 255, lowestBesideLargeCode = 110;
  const bool wide = body.size.x >= slideWidth + panelWidth;
  const auto cutPanel = [&](double width) {
    const Area panel = body.CutRight(width);
    body.CutRight(gutter);
    return panel;
  };
  Area side = wide ? cutPanel(panelWidth) : Area();

  if (codeSize_ != CodeSize::Hidden || !shaderError_.empty()) {
    const auto [excerpt, note] = Code();
    // While the code changes with every key, the layout holds still for all but long functions.
    constexpr double steadyHeight = 205;
    const double most = body.size.y - lowestPicture;
    double height = std::min(std::max(SlideHeight(excerpt), ShowsCall() ? steadyHeight : 0), most);
    if (!shaderError_.empty()) height = most;
    if (codeSize_ == CodeSize::Large)
      height = std::clamp(SlideHeight(excerpt), height, body.size.y - lowestBesideLargeCode);
    const Area slide = body.CutBottom(height);
    body.CutBottom(gutter);
    if (shaderError_.empty()) {
      DrawSlide(desk.board, slide, excerpt, note);
    } else {
      Panel(desk, "error", slide).Text(shaderError_, roseInk);
    }
  }
  if (!wide) side = cutPanel(panelWidth + (page_ == Page::Objects ? listWidth : 0));

  const Subject subject = picture->Draw(desk, body, *transport, page_ == Page::Objects);
  DrawNews(desk.board, body, *transport);
  DrawPage(desk, side, subject);
}

}  // namespace lecture
