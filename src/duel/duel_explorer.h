#pragma once

#include "duel/guess.h"
#include "ui/explorer.h"

namespace kavics {

// The Explore of a duel. Its last tool is `guess`, where the rule can also be changed. Under a rule that is
// not the standard one, another tool follows that rule if it has the string <game>.tool.<word>.intro.own,
// which may hold the rule's words. Any other is not offered, and says so if a link opens it.
class DuelExplorer : public Explorer {
 public:
  void finish_opening(const Start& start, Host& host) override;
  void report(Report& report) const override;
  bool is_busy() const override { return is_guessing() && guess_.is_busy(); }
  void work() override { guess_.work(); }

 protected:
  // `game` is the link of the game whose places are guessed; by default the usual one.
  DuelExplorer(const Start& start, Words tools, OpenBoard open, Link game = {});

  const Variant& variant() const { return variant_; }
  // One key of the rule, as it stands now.
  template <class Value = int>
  Value rule(const Key& key) const {
    Fields fields(variant().link());
    return key.read<Value>(fields);
  }
  void set_rule(const Key& key, std::string_view value);
  bool is_guessing() const { return tool() == guess_tool_; }
  bool has_law() const { return guess_.has_law(); }

  // Of the game's own tools.
  virtual std::string own_figure(Ui& ui, Rect area) = 0;
  virtual void own_controls(Ui& ui, Flow& flow) = 0;
  virtual void save_own(Link& link) const = 0;

  // Her law.
  std::vector<Made> made_in(const Fields& fields) const override {
    return {made(fields, "guess", guess_tool_), made(fields, "typed", guess_tool_)};
  }

  // What Guess holds a law against. `game` has the rule as it stands.
  virtual std::unique_ptr<guess::Truth> truth_of(const Link& game) const {
    return guess::truth_of_numbers(open_, game);
  }
  // Under the rule's sentence in Guess. Returns whether the truth has changed.
  virtual bool rule_controls(Ui& /*ui*/, Flow& /*flow*/) { return false; }
  // For when another tool has changed the truth.
  void aim_guess() { guess_.aim_at(truth_of(game())); }

 private:
  std::string figure(Ui& ui, Rect stage) final;
  void controls(Ui& ui, Flow& flow) final;
  void save_settings(Link& link) const final;
  void introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const override;
  void lead_on(Ui& ui, Rect room) final;

  Link game() const;

  int guess_tool_;
  OpenBoard open_;
  Link game_;
  Keys keys_;
  Variant variant_;
  guess::Tool guess_;
  // Not in a lesson, which the game would replace.
  bool offers_games_;
};

}  // namespace kavics
