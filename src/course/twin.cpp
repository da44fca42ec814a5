#include "course/twin.h"

#include <algorithm>

#include "play/path.h"

namespace kavics {
namespace {

constexpr int kTwinDraws = 12;
// Short seeds keep links short.
constexpr int kTwinSeeds = 100'000;

// A little larger, as a rule, since the answer to a smaller task is often a part of the one that was shown.
std::string nudged(std::string_view value, Random& random) {
  std::vector<std::string> parts;
  for (const std::string_view part : split(value, '-')) {
    const std::optional<int64_t> number = parse_count(part);
    parts.push_back(number ? concat({std::max<int64_t>(*number + random.between(-1, 3), 1)})
                           : std::string(part));
  }
  return join(parts, "-");
}

class TwinSearch {
 public:
  TwinSearch(const Task& set, const Task& shown, uint32_t seed, bool is_strict)
      : kinds_(shown.course().game->kinds()), set_(set.link()), random_(seed), is_strict_(is_strict) {
    for (const Task* task : {&set, &shown}) {
      known_.push_back(pose_link(kinds_, task->link())->solution());
      for (const std::string& choice : task->choices_in(known_.back()[0])) chosen_.push_back(choice);
    }
  }

  // The set task's keys, with those of the pattern drawn afresh.
  std::optional<Link> redrawn(std::string_view pattern) { return first_fresh(set_, pattern, false); }
  // The same, with the numbers that the pattern would draw only moved a little.
  std::optional<Link> nearby(std::string_view pattern) { return first_fresh(set_, pattern, true); }
  std::optional<Link> of_level(std::string_view pattern) {
    return first_fresh({set_.game, "task"}, pattern, false);
  }

  // How unlike the set task it is: in its keys, and then in the length of its answer.
  int distance(const Link& twin) const {
    constexpr int kPerKey = 8;
    int unlike = std::abs(length_of(pose_link(kinds_, twin)->solution()) - length_of(known_[0]));
    for (const auto& [key, value] : set_.fields) unlike += Fields(twin).exact(key) == value ? 0 : kPerKey;
    return unlike;
  }

 private:
  static int length_of(const Task::Actions& actions) { return count_of(join(actions, ".")); }

  std::optional<Link> first_fresh(const Link& base, std::string_view pattern, bool stays_near) {
    for (int draws = 0; draws < kTwinDraws; ++draws) {
      Link link = base;
      kSeed.write(link, random_.below(kTwinSeeds));
      Link drawn;
      if (!pattern.empty()) draw_keys(pattern, random_, drawn);
      for (const auto& [key, value] : drawn.fields)
        link.set(key, stays_near && base.find(key) ? nudged(*base.find(key), random_) : value);
      if (const std::unique_ptr<Task> task = pose_link(kinds_, link); task && is_fresh(task->link()))
        return task->link();
    }
    return std::nullopt;
  }

  // Whether its answer begins as the known one does for half of its length, or chooses nothing that is new.
  bool follows_from(const Task& twin, const Task::Actions& known) const {
    const Task::Actions answer = twin.solution();
    const auto same =
        std::mismatch(answer.begin(), answer.end(), known.begin(), known.end()).first - answer.begin();
    if (answer.size() > 1) return 2 * same >= count_of(answer);
    return std::ranges::all_of(twin.choices_in(answer[0]), [&](const std::string& choice) {
      return std::ranges::count(chosen_, choice) > 0;
    });
  }

  bool is_fresh(const Link& link) const {
    return Fields(link).exact(kKind.name) == Fields(set_).exact(kKind.name) &&
           std::ranges::none_of(known_, [&](const Task::Actions& answer) {
             const std::unique_ptr<Task> task = pose_link(kinds_, link);
             if (is_strict_ && follows_from(*task, answer)) return true;
             for (const std::string& action : answer) task->take(action);
             return task->is_solved();
           });
  }

  Kinds kinds_;
  Link set_;
  Random random_;
  bool is_strict_;
  // The answers that must not solve the twin.
  std::vector<Task::Actions> known_;
  // What they choose first.
  Task::Actions chosen_;
};

// Where a level of the first part always has the same answer, the nearest such level lends a board that is as
// small and as easy.
std::optional<Link> twin_from_neighbours(const Course& source, const Task& set, TwinSearch& search) {
  const std::vector<int> order = order_of_play(*source.game);
  const int here = static_cast<int>(std::ranges::find(order, source.level) - order.begin());
  for (const int away : {1, -1, 2, -2, 3, -3, 4}) {
    if (here + away < 0 || here + away >= count_of(order)) continue;
    const int level = order[here + away];
    const std::string_view pattern = source.game->levels[level - 1];
    if (chapter_of(*source.game, level).part != 1 ||
        !pattern.starts_with(concat({kKind.name, "=", set.kind()})))
      continue;
    if (std::optional<Link> twin = search.of_level(pattern)) return twin;
  }
  return std::nullopt;
}

std::optional<Link> find_twin(const Task& set, const Task& shown, TwinSearch search) {
  const Course& source = shown.course();
  const std::string_view usual = std::ranges::find(source.game->kinds(), set.kind(), &Kind::name)->usual;
  std::optional<Link> twin;
  if (source.level > 0) twin = search.of_level(source.game->levels[source.level - 1]);
  if (!twin && source.level > 0 && chapter_of(*source.game, source.level).part == 1)
    twin = twin_from_neighbours(source, set, search);
  if (!twin && !usual.empty()) twin = search.nearby(usual);
  if (!twin) twin = search.redrawn(usual.empty() ? shown.twin_keys() : usual);
  if (!twin && !usual.empty()) twin = search.of_level(concat({kKind.name, "=", set.kind()}));
  if (twin) return twin;

  for (const std::string_view level : source.game->levels) {
    if (!level.starts_with(concat({kKind.name, "=", set.kind()}))) continue;
    const std::optional<Link> other = search.of_level(level);
    if (other && (!twin || search.distance(*other) < search.distance(*twin))) twin = other;
  }
  return twin;
}

}  // namespace

Link draw_twin(const Task& set, const Task& shown, uint32_t seed) {
  for (const bool is_strict : {true, false}) {
    if (const std::optional<Link> twin = find_twin(set, shown, {set, shown, seed, is_strict})) return *twin;
  }
  Link same = set.link();
  kSeed.write(same, seed % kTwinSeeds);
  return same;
}

std::string keys_of_twin(const Link& link) {
  const std::string text = link.text();
  return text.substr(text.find('?') + 1);
}

std::unique_ptr<Task> pose_twin(Kinds kinds, const Task& set, Fields& fields) {
  const std::string keys = fields.exact(kTwin.name);
  Problem problem;
  std::unique_ptr<Task> twin =
      pose_link(kinds, Link::of_fragment(concat({set.game(), "/task?", keys})), &problem);
  if (twin && twin->kind() == set.kind()) return twin;
  fields.refuse(problem ? *problem : Phrase("task.bad_twin", {{"value", excerpt(keys)}}));
  return nullptr;
}

}  // namespace kavics
