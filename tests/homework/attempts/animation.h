// Attempts at `animation`. choice.h tells how they are used.

Keyframes PickKeyframes(const Clip& clip, Pose pose) {
  const int first = Mistake("the clip's first frame forgotten") ? 0 : clip.first, n = clip.count;
  const bool once = (pose.action == Action::Death && !Mistake("death loops")) ||
                    (pose.action == Action::Rear && !Mistake("rearing loops")) ||
                    (pose.action == Action::Attack && Mistake("an attack plays once"));
  if (once) {
    double frame = pose.phase * (Mistake("once, over count frames") ? n : n - 1);
    if (!Mistake("once, not held at the start")) frame = std::max(frame, 0.0);
    if (!Mistake("once, not held at the end")) frame = std::min(frame, n - 1.0);
    int from = static_cast<int>(frame);
    if (Way("the end as a blend of 1")) from = std::max(std::min(from, n - 2), 0);
    const int to = Mistake("once, a frame past the end") ? from + 1 : std::min(from + 1, n - 1);
    return {first + from, first + to, frame - from};
  }
  const double frame = pose.phase * (Mistake("a loop over count - 1 frames") ? n - 1 : n);
  const int whole = static_cast<int>(Mistake("truncated for floored") ? frame : std::floor(frame));
  const int from = Mistake("a negative remainder") ? whole % n : (whole % n + n) % n;
  int to = Mistake("into the next clip") ? from + 1 : (from + 1) % n;
  if (Mistake("held at the seam")) to = std::min(from + 1, n - 1);
  if (Way("the frames the other way round")) return {first + to, first + from, 1 - (frame - whole)};
  if (Mistake("the blend backwards")) return {first + from, first + to, 1 - (frame - whole)};
  return {first + from, first + to, Mistake("no blend") ? 0 : frame - whole};
}

// This one is GLSL, where attempts_test.py writes true or false for each choice.
vec3 InBetween() {
  if (Way("weights")) return (1 - blend) * from + blend * to;
  if (Way("a step along the difference")) return from + blend * (to - from);
  if (Mistake("backwards")) return mix(to, from, blend);
  if (Mistake("the nearest frame")) return blend < 0.5 ? from : to;
  if (Mistake("to for to - from")) return from + blend * to;
  if (Mistake("eased")) return mix(from, to, smoothstep(0.0, 1.0, blend));
  return mix(from, to, blend);
}

void Emit(const Burst& burst, double scale, Random& random) {
  if (Mistake("earlier particles lost")) particles.clear();
  const auto draw = [&](auto centre, auto spread) {
    if (Mistake("no spread")) return centre;
    if (Mistake("half the spread")) spread *= 0.5;
    if (Mistake("spread to one side")) return random.Around(centre + spread * 0.5, spread * 0.5);
    if (Mistake("one number for all axes")) return centre + spread * random.Between(-1, 1);
    if (Way("numbers drawn in another order")) random.Bits();
    return random.Around(centre, spread);
  };
  for (int n = Mistake("one too few") ? 1 : 0; n < burst.count; ++n) {
    Particle p;
    if (!Mistake("the sprite forgotten")) p.sprite = burst.sprite;
    if (!Mistake("the drag forgotten")) p.drag = burst.drag;
    p.lifetime = draw(burst.lifetime, burst.lifetimeSpread);
    if (!Mistake("a negative lifetime")) p.lifetime = std::max(p.lifetime, 0.01);
    p.colour = draw(burst.colour, burst.colourSpread);
    p.position = draw(burst.position * scale, burst.positionSpread * scale);
    if (Mistake("the spread not scaled")) {
      p.position = draw(burst.position * scale, burst.positionSpread);
    }
    if (!Mistake("emitted at the origin")) p.position += position;
    p.velocity = draw(burst.velocity, burst.velocitySpread);
    if (!Mistake("the velocity not scaled")) p.velocity *= scale;
    p.acceleration = draw(burst.acceleration, burst.accelerationSpread) * scale;
    p.size = burst.size * scale;
    double span = Mistake("the burst's lifetime for its own") ? burst.lifetime : p.lifetime;
    if (Mistake("a change taken for a rate")) span = 1;
    p.sizeRate = draw(burst.sizeChange, burst.sizeChangeSpread) * scale / span;
    p.weightRate = burst.weightChange / span;
    p.colourRate = burst.colourChange / span;
    particles.push_back(p);
  }
}

void AnimateIt(World&, double dt) override {
  if (Mistake("60 ticks a second assumed")) dt = 1.0 / 60;
  for (std::size_t n = 0; n < particles.size(); ++n) {
    Particle& p = particles[n];
    const Vec3 before = p.velocity;
    Vec3 wind = Mistake("the force times the weight") ? force * p.weight : force / p.weight;
    if (Mistake("no wind")) wind = Vec3(0);
    p.velocity += (p.acceleration + wind) * dt;
    double kept = Way("exact drag") ? std::exp(-p.drag * dt) : 1 - p.drag * dt;
    if (Mistake("drag for each tick")) kept = 1 - p.drag;
    if (!Mistake("no drag")) p.velocity *= kept;
    Vec3 moving = Way("explicit Euler") ? before : p.velocity;
    if (Way("the midpoint rule")) moving = (before + p.velocity) / 2.0;
    p.position += moving * (Mistake("a step with no dt") ? 1 : dt);
    p.size += p.sizeRate * dt;
    if (!Mistake("the weight constant")) p.weight += p.weightRate * dt;
    if (!Mistake("the colour constant")) p.colour += p.colourRate * dt;
    p.age += dt;
    if (p.age < p.lifetime || Mistake("immortal")) continue;
    p = particles.back();
    particles.pop_back();
    if (!Mistake("one skipped after each removal")) --n;
  }
}
