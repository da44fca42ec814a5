#pragma once

#include "app/lesson/plan.h"
#include "support/player.h"

namespace kavics::test {

lesson::Plan plan_of(std::string_view address);
// An item's link, with that pupil's numbers.
Link link_of(const lesson::Plan& plan, int number, std::string_view name);

std::string lesson_of(const std::vector<std::string>& specs, std::string_view more = "");
// A task that 2-1 solves, a question, a task that takes several moves, a figure and free play.
std::string small_lesson(std::string_view more = "&name=Anna");

// What the teacher's pages would be told.
std::string asked(Player& player, std::string_view question, std::string_view subject);
// The nth text of that name in some JSON.
std::string text_in(const std::string& json, std::string_view name, int nth = 0);
std::string hand_in_of(Player& player);
// What Results says of one item of these hand-ins.
std::string mark_in(Player& teacher, std::string_view hand_ins, int number);

// As opening the backup of one device on the other does.
void carry(Player& from, Player& to, bool joins_namesakes = true);

}  // namespace kavics::test
