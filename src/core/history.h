#pragma once

#include <utility>
#include <vector>

namespace kavics {

// States and a cursor. States past the cursor can be redone until a new one replaces them.
template <class State>
class History {
 public:
  explicit History(State start) { states_.push_back(std::move(start)); }

  int cursor() const { return cursor_; }
  int last() const { return static_cast<int>(states_.size()) - 1; }
  const State& at(int index) const { return states_[index]; }
  const State& now() const { return states_[cursor_]; }

  void seek(int index) { cursor_ = index; }
  void push(State state) {
    while (last() > cursor_) states_.pop_back();
    states_.push_back(std::move(state));
    ++cursor_;
  }

 private:
  std::vector<State> states_;
  int cursor_ = 0;
};

}  // namespace kavics
