#include "course/kind.h"

#include "course/pattern.h"

namespace kavics {
namespace {

constexpr int kMostDraws = 200;
// Apart from the streams that a task takes of the same seed, which count from 0.
constexpr uint32_t kDrawingStream = UINT32_MAX;

std::unique_ptr<Task> draw(Kinds kinds, std::string_view pattern, const Link& given, Fields& fields,
                           uint32_t seed) {
  Random random(seed, kDrawingStream);
  for (int draws = 1;; ++draws) {
    Link link = given;
    draw_keys(pattern, random, link);
    Fields drawn(link);
    if (std::unique_ptr<Task> task = pose_task(kinds, drawn, seed)) return task;
    if (draws < kMostDraws) continue;
    fields.refuse(*drawn.problem());
    return nullptr;
  }
}

}  // namespace

std::unique_ptr<Task> pose_task(Kinds kinds, Fields& fields, uint32_t seed) {
  std::vector<std::string_view> names;
  for (const Kind& kind : kinds) names.push_back(kind.name);
  const Kind& kind = kinds[fields.choice(kKind.name, names)];
  if (fields.problem()) return nullptr;
  if (!kind.usual.empty() && !has_any_key(fields.link(), kind.usual))
    return draw(kinds, kind.usual, fields.link(), fields, seed);
  std::unique_ptr<Task> task = kind.make({fields, kind.name, seed});
  return fields.problem() ? nullptr : std::move(task);
}

std::unique_ptr<Task> pose_link(Kinds kinds, const Link& link, Problem* problem) {
  Fields fields(link);
  std::unique_ptr<Task> task = pose_task(kinds, fields, kSeed.read<uint32_t>(fields));
  if (problem) *problem = fields.problem();
  return task;
}

std::unique_ptr<Task> draw_task(Kinds kinds, std::string_view pattern, Fields& fields, uint32_t seed) {
  return draw(kinds, pattern, {fields.link().game, "task"}, fields, seed);
}

}  // namespace kavics
