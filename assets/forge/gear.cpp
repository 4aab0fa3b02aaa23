// What the player holds and picks up. The weapons point along +x, in the left hand. They end where
// they leave the view, because a shorter model gets more out of MD2's 8-bit positions.
#include "jobs.h"
#include "md2_writer.h"
#include "skeleton.h"

namespace {

struct Gear {
  using enum Finish;
  static constexpr unsigned walnut = 0x9c5832, steel = 0x3a4862, gunmetal = 0x282c3c,
                            brass = 0xd9a24e, enamel = 0xe8dfc8, cyan = 0x6af0e0, amber = 0xffb040,
                            olive = 0x56684c;
  static constexpr unsigned glove = 0x3a3644, pad = 0x605a70, strap = 0xa86c3c, sleeve = 0x2f6a70,
                            fleece = 0xdccdb0;
  static constexpr Vec3 left{0, 1, 0};

  struct Section {
    double x, z, width, depth;
  };

  // A closed piece that runs along the barrel.
  static Part& Piece(Sculpture& gun, Finish finish, const Profile& profile, Colour colour,
                     const std::vector<Section>& sections, double y = 0) {
    std::vector<Ring> rings = {{{sections.front().x, y, sections.front().z}, 0, 0, colour}};
    for (const Section& s : sections) rings.push_back({{s.x, y, s.z}, s.width, s.depth, colour});
    rings.push_back({rings.back().centre, 0, 0, colour});
    return gun.Loft(finish, profile, left, rings);
  }

  // A piece of one section, `length` long.
  static Part& Band(Sculpture& gun, Finish finish, const Profile& profile, Colour colour,
                    Section start, double length, double y = 0) {
    Section end = start;
    end.x += length;
    return Piece(gun, finish, profile, colour, {start, end}, y);
  }

  // Fingers lie round the grip's axis: 0 degrees is the left side, 90 the top, -90 the underside.
  static Vec3 Around(const Section& grip, double x, double degrees, double gap) {
    return {grip.x + x, (grip.width + gap) * Cos(degrees),
            grip.z + (grip.depth + gap) * Sin(degrees)};
  }

  // The palm is under the grip, the thumb lies along its left and the fingers close over its right.
  static void Hand(Sculpture& gun, const Section& grip) {
    const Vec3 wrist = Around(grip, -0.075, -62, 0.045), palm = Around(grip, -0.005, -85, 0.014);
    gun.Loft(Leather, Polygon(8), {0.5, 1, 0.6},
             {{wrist + (wrist - palm) * 0.5, 0.03, 0.026, glove},
              {wrist, 0.028, 0.023, glove},
              {glm::mix(wrist, palm, 0.55), 0.042, 0.027, glove},
              {palm, 0.046, 0.021, glove},
              {Around(grip, 0.035, -125, 0.012), 0.04, 0.014, glove},
              {Around(grip, 0.04, -140, 0.01), 0, 0, glove}});
    const Vec3 ball = Around(grip, -0.03, -42, 0.02), knuckle = Around(grip, 0.008, -12, 0.014),
               joint = Around(grip, 0.042, 8, 0.012), tip = Around(grip, 0.072, 14, 0.008);
    gun.Loft(Leather, Polygon(8), upward,
             {{wrist, 0.018, 0.018, glove},
              {ball, 0.026, 0.021, glove},
              {knuckle, 0.0165, 0.015, glove},
              {glm::mix(knuckle, joint, 0.6), 0.0135, 0.0125, glove},
              {joint, 0.0148, 0.0135, pad},
              {tip, 0.012, 0.01, pad},
              {tip + Vec3(0.009, -0.002, 0), 0, 0, pad}})
        .Paint({left,
                strap,
                {{ball - Vec3(0.012, 0, 0.004), 0.011}, {glm::mix(ball, knuckle, 0.8), 0.006}}})
        .Paint({left, strap, {{glm::mix(joint, tip, 0.3), 0.007}, {tip, 0.006}}});
    for (int finger = 0; finger < 4; ++finger) {
      const double x = 0.066 - 0.024 * finger, radius = 0.0125 - 0.0005 * finger,
                   end = finger == 3 ? -218 : -236;
      gun.Loft(Leather, Polygon(6), {1, 0, 0},
               {{Around(grip, x - 0.02, -120, 0.012), radius, radius, glove},
                {Around(grip, x - 0.008, -170, 0.02), radius, radius, glove},
                {Around(grip, x, end + 26, 0.022), radius, radius, pad},
                {Around(grip, x + 0.004, end, 0.017), radius * 0.85, radius * 0.8, pad},
                {Around(grip, x + 0.005, end - 11, 0.013), 0, 0, pad}});
    }
    Forearm(gun, wrist);
  }

  static void Forearm(Sculpture& gun, Vec3 wrist) {
    const auto at = [&](double metres) { return wrist + Unit(Vec3(-0.66, 0.56, -0.5)) * metres; };
    gun.Loft(Leather, Polygon(8), upward,
             {{at(0.002), 0, 0, strap},
              {at(0.004), 0.032, 0.032, strap},
              {at(0.018), 0.034, 0.034, strap},
              {at(0.02), 0, 0, strap}});
    gun.Loft(Metal, Bevelled(), upward,
             {{at(0.009) + Vec3(0.004, 0.016, 0.016), 0.009, 0.009, brass},
              {at(0.009) + Vec3(0.004, 0.027, 0.027), 0.009, 0.009, brass},
              {at(0.009) + Vec3(0.004, 0.028, 0.028), 0, 0, brass}});
    gun.Loft(Cloth, Polygon(9), upward,
             {{at(0.024), 0, 0, fleece},
              {at(0.026), 0.037, 0.037, fleece},
              {at(0.038), 0.044, 0.044, fleece},
              {at(0.056), 0.043, 0.043, fleece},
              {at(0.06), 0.036, 0.036, fleece}});
    const Colour fold = Blend(sleeve, gunmetal, 0.45);
    gun.Loft(Cloth, Polygon(9), upward,
             {{at(0.055), 0.038, 0.038, fold},
              {at(0.085) + upward * 0.004, 0.048, 0.046, sleeve},
              {at(0.11), 0.045, 0.046, fold},
              {at(0.135) + left * 0.005, 0.054, 0.053, sleeve},
              {at(0.175), 0.053, 0.052, fold},
              {at(0.21), 0.06, 0.06, sleeve},
              {at(0.36), 0.066, 0.066, fold}});
  }

  // A plate on the left side, with a row of lamps and two screws.
  static void Gauge(Sculpture& gun, double x, double y, double z, Colour lamp) {
    Part& plate = Piece(gun, Ivory, Bevelled(0.2), enamel,
                        {{x, z, 0.003, 0.014},
                         {x + 0.01, z, 0.004, 0.02},
                         {x + 0.12, z, 0.004, 0.02},
                         {x + 0.13, z, 0.003, 0.014}},
                        y);
    plate.Paint({left, gunmetal, {{{x + 0.034, 0, z}, 0.011}, {{x + 0.096, 0, z}, 0.011}}});
    for (int i = 0; i < 5; ++i) {
      const double at = x + 0.033 + 0.015 * i;
      plate.Paint(
          {left, lamp, {{{at, 0, z - 0.003}, 0.004}, {{at + 0.004, 0, z + 0.003}, 0.004}}, 1});
    }
    for (const double screw : {0.012, 0.118})
      plate.Paint({left, brass, {{{x + screw, 0, z}, 0.004}}});
  }

  static Sculpture Rifle() {
    Sculpture gun;
    const Profile box = Bevelled(), round = Polygon(8, 22.5);
    Piece(gun, Wood, box, walnut,
          {{-0.17, -0.046, 0.02, 0.036},
           {-0.1, -0.032, 0.019, 0.028},
           {-0.02, -0.014, 0.023, 0.033}});
    Piece(gun, Metal, box, steel,
          {{-0.045, -0.012, 0.02, 0.027},
           {-0.015, -0.004, 0.027, 0.038},
           {0.19, -0.004, 0.027, 0.038}});
    Band(gun, Metal, box, brass, {-0.016, -0.004, 0.0285, 0.0395}, 0.012);
    Band(gun, Metal, box, brass, {0.182, -0.004, 0.029, 0.04}, 0.016);
    Gauge(gun, 0.025, 0.027, -0.004, cyan);
    Band(gun, Metal, box, gunmetal, {0.005, 0.035, 0.01, 0.004}, 0.17);
    for (int notch = 0; notch < 6; ++notch) {
      Band(gun, Metal, Polygon(4, 45), steel, {0.06 + 0.019 * notch, 0.039, 0.016, 0.004}, 0.01);
    }
    for (const double s : {1, -1}) {
      Piece(
          gun, Metal, box, gunmetal,
          {{0.012, 0.038, 0.003, 0.004}, {0.02, 0.043, 0.003, 0.008}, {0.03, 0.043, 0.003, 0.008}},
          s * 0.008);
    }
    Piece(gun, Wood, box, walnut,
          {{0.19, -0.016, 0.026, 0.027}, {0.3, -0.014, 0.027, 0.026}, {0.47, -0.006, 0.02, 0.019}});
    Band(gun, Glow, round, cyan, {0.215, 0.019, 0.015, 0.015}, 0.2);
    for (int coil = 0; coil < 6; ++coil) {
      Band(gun, Metal, round, gunmetal, {0.2 + 0.04 * coil, 0.019, 0.019, 0.019}, 0.022);
    }
    Band(gun, Metal, box, brass, {0.445, 0.002, 0.023, 0.032}, 0.016);
    Band(gun, Metal, round, steel, {0.42, 0.018, 0.012, 0.012}, 0.23);
    Band(gun, Metal, round, gunmetal, {0.47, -0.006, 0.008, 0.008}, 0.12);
    Piece(gun, Metal, box, gunmetal,
          {{0.635, 0.018, 0.012, 0.012}, {0.65, 0.018, 0.017, 0.017}, {0.72, 0.018, 0.016, 0.016}});
    gun.Loft(Metal, Polygon(4), left,
             {{{0.67, 0, 0.03}, 0.004, 0.018, brass}, {{0.68, 0, 0.062}, 0, 0, brass}});
    Hand(gun, {0.33, -0.012, 0.026, 0.027});
    return gun;
  }

  static Sculpture Launcher() {
    Sculpture gun;
    const Profile box = Bevelled(), round = Polygon(10, 18);
    Piece(gun, Wood, box, walnut, {{-0.17, -0.05, 0.022, 0.038}, {-0.02, -0.018, 0.025, 0.036}});
    Piece(gun, Metal, box, olive,
          {{-0.06, -0.014, 0.022, 0.03},
           {-0.03, -0.004, 0.031, 0.044},
           {0.12, -0.004, 0.031, 0.044}});
    Gauge(gun, -0.018, 0.031, -0.004, amber);
    Band(gun, Metal, box, gunmetal, {-0.02, 0.044, 0.012, 0.006}, 0.32);
    // The drum: six chambers, with a shell's brass base and glowing primer in each.
    Band(gun, Metal, round, gunmetal, {0.135, -0.022, 0.05, 0.05}, 0.125);
    for (int chamber = 0; chamber < 6; ++chamber) {
      const Vec2 at = Heading(60 * chamber + 30) * 0.044 + Vec2(0, -0.022);
      Band(gun, Metal, Polygon(8), steel, {0.13, at.y, 0.023, 0.023}, 0.135, at.x);
      Band(gun, Metal, Polygon(8), brass, {0.122, at.y, 0.017, 0.017}, 0.01, at.x);
      gun.Gem({0.122, at.x, at.y}, {0.004, 0, 0}, 0.008, amber);
    }
    Part& barrel = Band(gun, Metal, round, olive, {0.265, 0.016, 0.034, 0.034}, 0.33);
    for (int vent = 0; vent < 4; ++vent) {
      const Vec3 at(0.31 + 0.055 * vent, 0.02, 0.043);
      barrel.Paint({{0, 0.6, 0.8}, amber, {{at, 0.005}, {at + Vec3(0.026, 0, 0), 0.005}}, 1});
    }
    Band(gun, Metal, round, brass, {0.268, 0.016, 0.038, 0.038}, 0.018);
    Band(gun, Metal, round, enamel, {0.54, 0.016, 0.036, 0.036}, 0.02);
    Piece(gun, Metal, round, gunmetal,
          {{0.58, 0.016, 0.035, 0.035}, {0.6, 0.016, 0.044, 0.044}, {0.66, 0.016, 0.044, 0.044}});
    gun.Loft(Metal, Polygon(4), left,
             {{{0.62, 0, 0.055}, 0.005, 0.02, brass}, {{0.63, 0, 0.09}, 0, 0, brass}});
    Piece(gun, Wood, box, walnut,
          {{0.29, -0.028, 0.03, 0.022},
           {0.32, -0.028, 0.036, 0.028},
           {0.48, -0.024, 0.036, 0.026},
           {0.52, -0.018, 0.028, 0.018}});
    Hand(gun, {0.39, -0.022, 0.037, 0.033});
    return gun;
  }

  // A glowing cross that turns above a cairn, in a wreath of sparks: a shape, not only a colour.
  static Sculpture Health(double t) {
    constexpr unsigned green = 0x9cffc4, jade = 0x18c070, slate = 0x8a8694;
    Sculpture shrine;
    shrine.Loft(Stone, Polygon(6), left,
                {{{0, 0, 0}, 0.42, 0.42, steel},
                 {{0, 0, 0.14}, 0.36, 0.36, slate},
                 {{0, 0, 0.24}, 0.22, 0.22, enamel},
                 {{0, 0, 0.2}, 0, 0, green}});
    const Bone cross = Bone{}.Child({0, 0, 0.95 + 0.05 * Swing(t)}, {0, 0, 360 * t});
    for (const Vec3 arm : {cross.up, cross.left}) {
      const auto ring = [&](double along, double size, Colour colour) {
        return Ring{cross.origin + arm * along, size, size, colour};
      };
      shrine.Loft(Glow, Bevelled(), cross.forward,
                  {ring(-0.44, 0, jade), ring(-0.41, 0.13, jade), ring(0, 0.135, green),
                   ring(0.41, 0.13, jade), ring(0.44, 0, jade)});
    }
    for (int spark = 0; spark < 3; ++spark) {
      const Vec3 at(Heading(120 * spark - 360 * t) * 0.4, 0.42);
      shrine.Loft(Metal, Polygon(4), left,
                  {{at - upward * 0.09, 0, 0, brass},
                   {at, 0.05, 0.05, enamel},
                   {at + upward * 0.09, 0, 0, brass}});
    }
    return shrine;
  }
};

}  // namespace

void MakeGear(const std::filesystem::path& assets) {
  WriteModel(assets, "rifle", {{"stand01", Gear::Rifle()}});
  WriteModel(assets, "launcher", {{"stand01", Gear::Launcher()}});
  constexpr int frames = 24;
  std::vector<Keyframe> turning;
  for (int i = 1; i <= frames; ++i) {
    turning.push_back({"stand" + std::to_string(i), Gear::Health((i - 1.0) / frames)});
  }
  WriteModel(assets, "health", turning);
}
