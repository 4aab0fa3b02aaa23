// One walk from the same keyframes twice: by blending its joints' angles, and by morphing.
#include <glm/gtc/matrix_transform.hpp>

#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

// It lies along its own -z, and turns about y. The walker faces x.
struct Bone {
  int parent;
  Vec3 joint;  // in its parent's space
  double length, girth;
  double rest, swing;  // degrees: its angle is rest + swing * cos(the phase)
};

constexpr Bone walker[] = {{-1, {0, 0, 1}, 0.68, 0.17, 185, 0},        // the trunk
                           {0, {0, 0, -0.66}, 0.28, 0.12, 0, 0},       // the head
                           {-1, {0, -0.1, 1.02}, 0.5, 0.09, -8, -38},  // the thighs
                           {-1, {0, 0.1, 1.02}, 0.5, 0.09, -8, 38},
                           {2, {0, 0, -0.5}, 0.5, 0.07, 22, -16},  // the shins
                           {3, {0, 0, -0.5}, 0.5, 0.07, 22, 16},
                           {0, {0, -0.22, -0.56}, 0.34, 0.06, 175, 45},  // the arms
                           {0, {0, 0.22, -0.56}, 0.34, 0.06, 175, -45},
                           {6, {0, 0, -0.34}, 0.34, 0.05, -35, 15},
                           {7, {0, 0, -0.34}, 0.34, 0.05, -35, -15}};
constexpr int nearShin = 4;

// Forward kinematics: each bone's matrix is its parent's, moved to the joint and turned there.
std::vector<Mat4> PoseBones(const std::vector<double>& angles) {
  std::vector<Mat4> pose;
  for (const Bone& bone : walker) {
    const Mat4 parent = bone.parent < 0 ? Mat4(1) : pose[bone.parent];
    const double angle = glm::radians(angles[pose.size()]);
    pose.push_back(rotate(translate(parent, bone.joint), angle, Vec3(0, 1, 0)));
  }
  return pose;
}

// Rigid skinning: each vertex follows one bone. Here a bone's flesh is a stretched ball.
std::vector<Corner> SkinBones(const std::vector<Mat4>& pose) {
  std::vector<Corner> mesh;
  for (int n = 0; const Bone& bone : walker) {
    const Vec3 size(bone.girth, bone.girth, bone.length * 0.55), middle(0, 0, -bone.length / 2);
    for (const Corner& ball : ClassicView::Ball(10))
      mesh.push_back({pose[n] * Vec4(middle + size * Vec3(ball.position), 1), ball.uv});
    ++n;
  }
  return mesh;
}

class BonesLesson : public Overlay {
 public:
  void Arrange(Subject& subject, Shot& main) override {
    const double frame = phase_.value * keyframes_.value, whole = std::floor(frame),
                 blend = frame - whole;
    const std::vector<double> from = AnglesAt(whole), to = AnglesAt(whole + 1);
    std::vector<double> between(from.size());
    for (std::size_t n = 0; n < from.size(); ++n) between[n] = glm::mix(from[n], to[n], blend);
    const std::vector<Mat4> posed = PoseBones(between), first = PoseBones(from),
                            second = PoseBones(to);

    main.frustum = main.classic.objects = false;
    Shot& morphed = subject.SplitRight(main, 0.5);
    const Mat4 toWorld = ClassicView::Placed(subject.world.ground->Under(Vec2(0)), 1);
    main.title = "Bones: blend the angles";
    main.classic.pieces = {
        {.corners = SkinBones(posed), .toWorld = toWorld, .tint{0.5, 0.9, 0.9, 1}}};
    morphed.title = "Morphing: blend the vertices";
    morphed.classic.pieces = {
        {SkinBones(first), SkinBones(second), toWorld, blend, 0, {1, 0.6, 0.65, 1}}};

    // Blending the matrices moves every point just as blending the vertices does.
    std::vector<Mat4> blended(posed.size());
    for (std::size_t n = 0; n < posed.size(); ++n)
      blended[n] = first[n] * (1 - blend) + second[n] * blend;
    shrunk_ = length(Vec3(blended[nearShin][2]));
    main.draw = [=, this](Sketch& sketch) { DrawBones(sketch, toWorld, posed); };
    morphed.draw = [=, this](Sketch& sketch) {
      const Vec4 foot(0, 0, -walker[nearShin].length, 1);
      sketch.Dashed(toWorld * first[nearShin] * foot, toWorld * second[nearShin] * foot,
                    Ink::ember);
      DrawBones(sketch, toWorld, blended);
    };
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    for (Knob& knob : knobs) panel.Edit(knob);
    panel.Heading("The near shin's length");
    panel.Value("by bones", Fixed(walker[nearShin].length, 3) + " m", Ink::ice);
    panel.Value("by morphing", Fixed(walker[nearShin].length * shrunk_, 3) + " m", roseInk);
    panel.Heading("Numbers in one keyframe");
    panel.Value("by bones", std::to_string(std::size(walker)), Ink::ice);
    panel.Value("by morphing", ui::Grouped(3 * std::ssize(SkinBones(PoseBones(AnglesAt(0))))),
                roseInk);
  }

 private:
  std::vector<double> AnglesAt(double keyframe) const {
    std::vector<double> angles;
    for (const Bone& bone : walker)
      angles.push_back(bone.rest +
                       swing_.value * bone.swing * Cos(360 * keyframe / keyframes_.value));
    return angles;
  }

  void DrawBones(Sketch& sketch, const Mat4& toWorld, const std::vector<Mat4>& pose) const {
    for (int n = 0; n < std::ssize(walker); ++n) {
      const Vec3 joint = toWorld * pose[n][3],
                 tip = toWorld * pose[n] * Vec4(0, 0, -walker[n].length, 1);
      if (n == nearShin)
        sketch.Label(mix(joint, tip, 0.5), Fixed(distance(joint, tip), 2) + " m", Ink::ember,
                     {1, 0});
      if (!skeleton_.On() && n != nearShin) continue;
      sketch.Line(joint, tip, n == nearShin ? Ink::ember : Ink::bone);
      sketch.Dot(joint, Ink::bone, 3);
    }
  }

  double shrunk_ = 1;
  Knob& phase_ = Add({.name = "phase", .value = 0.2, .high = 0.99, .perSecond = 0.3});
  Knob &keyframes_ = Add({"keyframes", 2, 2, 16, 1}), &swing_ = Add({"swing", 1, 0, 1.6, 0.05});
  Knob& skeleton_ = Add(Knob::Switch("skeleton", "Skeleton", true));
};

}  // namespace

const OverlayKind bonesOverlay{.name = "bones", .make = MakeOverlay<BonesLesson>, .classic = true};

}  // namespace lecture
