#pragma once

#include "app/lesson/plan.h"

namespace kavics::lesson {

inline constexpr int kLongestName = 60;
inline constexpr int kLongestSentence = 200;

// What a pupil has done at one item.
struct Answer {
  // A task's actions, or the sentence that answers a question.
  std::string text;
  int hints = 0;
  // Not handed in: a task's draft, or the link of a game or a figure as it was left.
  std::string state;

  bool operator==(const Answer&) const = default;
};

// One pupil's work on a lesson.
struct Work {
  static Work read(Fields& fields, const Plan& plan);
  void write(Link& link) const;
  Link hand_in(const Plan& plan) const;

  bool is_empty() const;
  // An item's link with this work in it.
  Link resumed(const Plan& plan, int number, Link start) const;

  std::string name;
  std::vector<Answer> answers;
  // The open item, or 0 for the title page.
  int number = 0;
};

// The work that a device keeps, for a class that scans the teacher's link again. It is the entry lesson/work:
// a line for each pupil and lesson, latest first.
class KeptWork {
 public:
  KeptWork(Storage& storage, const Plan& plan) : storage_(storage), plan_(plan), id_(plan.id()) {}

  // An empty name stands for whoever worked last.
  std::optional<Work> find(std::string_view name) const;
  void keep(const Work& work);
  void forget(std::string_view name);

 private:
  std::optional<Work> work_in(std::string_view line, std::string_view name) const;
  void replace(std::string_view name, std::vector<std::string> lines);

  Storage& storage_;
  const Plan& plan_;
  std::string id_;
};

}  // namespace kavics::lesson
