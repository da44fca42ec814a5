#pragma once

#include "core/history.h"
#include "games/dobble/model/recipe.h"
#include "games/dobble/view/cards.h"
#include "games/dobble/view/word_list.h"

namespace kavics::dobble {

// The deck that is being made. Every change can be undone, and goes at once to the page to be kept. Changes
// in a row with the same `field` are undone together, and one that is refused changes nothing.
class Draft {
 public:
  // In an embed nothing is kept.
  Draft(const Recipe& recipe, bool is_kept);
  // Call it in the first pass.
  void begin(Ui& ui);

  bool is_kept() const { return is_kept_; }
  const Recipe& recipe() const { return now().recipe; }
  Cards& cards() { return *cards_; }
  const Cards& cards() const { return *cards_; }
  const WordList& list() const { return *now().list; }
  // What the box holds, which the page may not have read yet.
  const std::string& text() const { return typed_ ? *typed_ : list().text; }
  // About symbols that could be taken for one another.
  const std::vector<Remark>& warnings() const { return review_.remarks; }

  Problem change(Ui& ui, const Recipe& recipe, std::string_view field = {});
  Problem type(Ui& ui, const std::string& text);
  void answer(Ui& ui, std::string_view question, std::string_view answer);
  // Turns to another deck, and leaves this one as it is kept.
  Problem open(Ui& ui, const Recipe& recipe);

  // The messages of the same names in web/src/dobble/jobs.ts.
  Problem hear_list(Ui& ui, const Message& message);
  void hear_review(Ui& ui, const Message& message);

  // A list that takes the place of a deck's words starts a new deck. This is the one that was left.
  const Recipe* predecessor() const { return now().predecessor ? &now().predecessor->recipe : nullptr; }
  Problem replace_predecessor(Ui& ui);

  bool can_step(int by) const { return steps_.cursor() + by >= 0 && steps_.cursor() + by <= steps_.last(); }
  void step(Ui& ui, int by);

 private:
  struct Step {
    Recipe recipe;
    std::shared_ptr<const WordList> list;
    int deck = 0;               // counts the decks of this visit; the page knows which kept deck each is
    bool is_new = false;        // it had no words when it was opened
    bool was_opened = false;    // from a link, a file or the shelf, and not begun here
    bool picks_filler = false;  // the user has not
    std::shared_ptr<const Step> predecessor;
  };

  Step first_step(const Recipe& recipe);
  const Step& now() const { return steps_.now(); }
  bool starts_deck(const Step& next, std::string_view origin) const;
  Problem push(Ui& ui, Step step, std::string_view field);
  void follow(Ui& ui, const Step& before);
  void keep(Ui& ui) const;
  void make_cards();

  bool is_kept_;
  int decks_ = 0;
  History<Step> steps_;
  // As the deck was before the user began to delete words, which may turn out to be the start of a new list.
  Step whole_;
  std::string last_field_;
  std::optional<std::string> typed_;
  WordList review_;
  std::unique_ptr<Cards> cards_;
};

}  // namespace kavics::dobble
