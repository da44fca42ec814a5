#include "app/lesson/work.h"

namespace kavics::lesson {
namespace {

constexpr std::string_view kWorkEntry = "lesson/work";
// A tablet may serve every class of a week.
constexpr int kMostKept = 40;

}  // namespace

Work Work::read(Fields& fields, const Plan& plan) {
  Work work{one_line(fields.exact("name"))};
  if (letters_in(work.name) > kLongestName)
    fields.refuse(Phrase("lesson.long_name", {{"limit", kLongestName}}));
  for (int number = 1; number <= plan.count(); ++number) {
    work.answers.push_back({fields.exact(concat({"a", number})),
                            static_cast<int>(fields.number(concat({"h", number}), 0, kMostCounted, 0)),
                            fields.exact(concat({"s", number}))});
  }
  work.number = static_cast<int>(fields.number("item", 0, plan.count(), 1));
  if (work.name.empty()) work.number = 0;
  return work;
}

void Work::write(Link& link) const {
  if (!name.empty()) link.set("name", name);
  if (!name.empty() && number != 1) link.set("item", number);
  int item = 0;
  for (const Answer& answer : answers) {
    ++item;
    if (!answer.text.empty()) link.set(concat({"a", item}), answer.text);
    if (answer.hints > 0) link.set(concat({"h", item}), answer.hints);
    if (!answer.state.empty()) link.set(concat({"s", item}), answer.state);
  }
}

Link Work::hand_in(const Plan& plan) const {
  Work handed{name, answers, 1};
  for (Answer& answer : handed.answers) answer = {one_line(answer.text), answer.hints};
  Link link{"lesson", "play"};
  plan.write(link);
  handed.write(link);
  add_sum(link);
  kReplay.write(link, true);
  return link;
}

bool Work::is_empty() const {
  return std::ranges::all_of(answers, [](const Answer& answer) { return answer == Answer(); });
}

Link Work::resumed(const Plan& plan, int item, Link start) const {
  const Answer& answer = answers[item - 1];
  if (plan.item(item).kind == Item::Kind::task) {
    kMoves.write_text(start, answer.text);
    kDraft.write_text(start, answer.state);
    kHinted.write(start, answer.hints);
    return start;
  }
  const Result<Link> left = Link::parse(answer.state);
  return left && left->game == start.game && left->view == start.view ? *left : start;
}

std::optional<Work> KeptWork::work_in(std::string_view line, std::string_view name) const {
  if (!line.starts_with(concat({"#/lesson/", id_, "?"}))) return std::nullopt;
  const Result<Link> link = Link::parse(line);
  if (!link) return std::nullopt;
  Fields fields(*link);
  Work work = Work::read(fields, plan_);
  if (fields.problem() || (!name.empty() && lower_case(work.name) != lower_case(name))) return std::nullopt;
  return work;
}

std::optional<Work> KeptWork::find(std::string_view name) const {
  const std::string lines = storage_.read(kWorkEntry);
  for (const std::string_view line : split(lines, '\n')) {
    if (std::optional<Work> work = work_in(line, name)) return work;
  }
  return std::nullopt;
}

void KeptWork::keep(const Work& work) {
  Link link{"lesson", id_};
  work.write(link);
  replace(work.name, {link.text()});
}

void KeptWork::forget(std::string_view name) { replace(name, {}); }

void KeptWork::replace(std::string_view name, std::vector<std::string> lines) {
  const std::string before = storage_.read(kWorkEntry);
  for (const std::string_view line : split(before, '\n')) {
    if (!work_in(line, name) && count_of(lines) < kMostKept) lines.emplace_back(line);
  }
  storage_.write(kWorkEntry, join(lines, "\n"));
}

}  // namespace kavics::lesson
