// The stalker's body and movements, which the elder shares.
#pragma once
#include "creature.h"

// Adds a head and a mantle.
using Attire = void (*)(Sculpture& body, const Bone& chest, const Bone& head, const Posture&);

Creature StalkerCreature();
Sculpture DressedStalker(const Posture& posture, Attire attire);
