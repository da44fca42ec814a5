#pragma once

#include "course/kind.h"

namespace kavics {

// A task whose answer has been given away earns nothing. Its *twin* asks the same with fresh numbers, and
// does count. A twin's keys stand in the link, so the way in which one is drawn may change.

// The link of a task like `set` that neither its answer nor that of `shown` solves, wherever there is one.
Link draw_twin(const Task& set, const Task& shown, uint32_t seed);

// As the key `twin` holds them.
std::string keys_of_twin(const Link& link);
// Null, with the reason in `fields`, unless that key names a task of the same kind.
std::unique_ptr<Task> pose_twin(Kinds kinds, const Task& set, Fields& fields);

}  // namespace kavics
