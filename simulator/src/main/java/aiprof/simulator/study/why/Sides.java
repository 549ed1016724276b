package aiprof.simulator.study.why;

import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.Matchup;
import java.util.Collections;
import java.util.List;

/**
 * The two sides of a fight, as the fighter in question sees them.
 *
 * @param member the place of that fighter in its own side
 * @param side 0 if its side is A, and 1 if B
 */
record Sides(List<Fighter> own, List<Fighter> enemies, int member, int side) {
    Fighter subject() {
        return own.get(member);
    }

    Fighter enemy() {
        return enemies.get(0);
    }

    /** Those of its allies that are alike change with it. */
    Sides withSubject(Fighter changed) {
        return new Sides(replaced(own, subject(), changed), enemies, member, side);
    }

    Sides withEnemy(Fighter changed) {
        return new Sides(own, replaced(enemies, enemy(), changed), member, side);
    }

    Sides oneAgainst(Fighter enemy) {
        return new Sides(List.of(subject()), List.of(enemy), 0, side);
    }

    Sides inGroups(int ownCount, int enemyCount) {
        return new Sides(Collections.nCopies(ownCount, subject()), Collections.nCopies(enemyCount, enemy()), 0, side);
    }

    int subjectBody() {
        return side == 0 ? member : enemies.size() + member;
    }

    int enemyBody() {
        return side == 0 ? own.size() : 0;
    }

    Matchup compile(FightSettings settings) {
        return side == 0 ? Matchup.compile(own, enemies, settings) : Matchup.compile(enemies, own, settings);
    }

    private static List<Fighter> replaced(List<Fighter> members, Fighter old, Fighter changed) {
        return members.stream().map(each -> each.equals(old) ? changed : each).toList();
    }
}
