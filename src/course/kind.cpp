#include "course/kind.h"

namespace kavics {
namespace {

constexpr int kMostDraws = 200;
// Apart from the streams that a task takes of the same seed, which count from 0.
constexpr uint32_t kDrawingStream = UINT32_MAX;

std::string draw_value(std::string_view pattern, Random& random) {
  constexpr std::string_view kDigits = "0123456789";
  std::string value(random.pick(split(pattern, '|')));
  for (size_t dots = value.find(".."); dots != std::string::npos; dots = value.find("..")) {
    const size_t from = value.find_last_not_of(kDigits, dots - 1) + 1;
    const size_t end = std::min(value.find_first_not_of(kDigits, dots + 2), value.size());
    const auto least = static_cast<int>(*parse_count(value.substr(from, dots - from)));
    const auto most = static_cast<int>(*parse_count(value.substr(dots + 2, end - dots - 2)));
    value.replace(from, end - from, concat({random.between(least, most)}));
  }
  return value;
}

std::string_view key_of(std::string_view field) { return field.substr(0, field.find('=')); }

bool has_any_key(const Link& link, std::string_view pattern) {
  for (const std::string_view keys : split(pattern, ' ')) {
    for (const std::string_view field : split(keys, '&')) {
      if (link.find(key_of(field))) return true;
    }
  }
  return false;
}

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

void draw_keys(std::string_view pattern, Random& random, Link& link) {
  for (const std::string_view field : split(random.pick(split(pattern, ' ')), '&'))
    link.set(key_of(field), draw_value(field.substr(key_of(field).size() + 1), random));
}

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
