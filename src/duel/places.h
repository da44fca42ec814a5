#pragma once

#include <algorithm>
#include <vector>

#include "ui/ui.h"

namespace kavics {

// The places that a pupil believes to be winning.
class Marks {
 public:
  const std::vector<int>& all() const { return places_; }
  bool has(int place) const { return std::find(places_.begin(), places_.end(), place) != places_.end(); }
  void toggle(int place) {
    if (std::erase(places_, place) == 0) places_.push_back(place);
  }

 private:
  std::vector<int> places_;
};

// The squares, numbers or heaps that a pupil can mark, as the game numbers them. A place is winning when
// whoever moves to it, or leaves it, can win. It needs the strings <game>.task.mark.ask, .false and .missed.
class Places {
 public:
  struct Limits {
    int least;
    int usual;
    int most;
  };

  virtual bool is_place(int place) const = 0;
  // A task asks about the places up to some limit, the smallest games first.
  virtual Limits limits() const = 0;
  virtual std::vector<int> places_up_to(int limit) const = 0;
  // The limit of the places that a hint shows in the position now; 0 for none.
  virtual int limit_in_play() const { return 0; }
  // The place that the match stands on at a ply, or 0 if that position is none.
  virtual int place_at(int /*ply*/) const { return 0; }
  // Whether a place is winning, if that can be told more quickly than by starting a game on it.
  virtual std::optional<bool> is_winning_place(int /*place*/) const { return std::nullopt; }
  virtual std::string place_name(const Catalogue& strings, int place) const { return strings.integer(place); }
  // How the id of its node on a marking board ends.
  virtual std::string place_id(int place) const { return concat({place}); }
  // What stands beside a place and stays as it is, such as the other heaps; or nothing. The question is then
  // <game>.task.mark.ask.beside, which gets it as {others}.
  virtual std::string others_name() const { return {}; }
  // Changes the game's link into one that begins on the place.
  virtual void start_on(int place, Link& link) const = 0;

 protected:
  ~Places() = default;
};

// Places joined by `separator`. Returns the first item that is no place, if there is one.
std::optional<std::string_view> read_marks(std::string_view text, char separator, const Places& places,
                                           Marks& marks);

}  // namespace kavics
