package aiprof.simulator.partner;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.address.Assignment;
import aiprof.model.field.Field;
import aiprof.model.field.ValueText;
import aiprof.model.partner.Partners;
import aiprof.model.profile.Kind;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.setup.Venue;
import aiprof.simulator.terrain.Point;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ExtremeValuesTest {
    private static final Roster GAME = new Roster(Workspaces.game());
    private static final List<Field> NUMBERS = Kind.PARTNER
            .table()
            .walk()
            .filter(field -> !field.byDefault().isEmpty()
                    && Double.isFinite(field.least())
                    && !field.isAttribute()
                    && !field.path().startsWith("Actions"))
            .toList();

    @Property(tries = 40, seed = "5")
    void noValueWithinItsLimitsBreaksAFight(@ForAll long seed) {
        Random random = new Random(seed);
        List<Assignment> extremes = NUMBERS.stream()
                .filter(field -> random.nextInt(3) == 0)
                .map(field -> Assignment.parse(field.path() + "="
                        + ValueText.of((float) (random.nextBoolean() ? field.least() : field.most()))))
                .toList();
        String partner = Partners.PREFIX + pick(Partners.FILES.builtIn(), random) + ",count=2,weapon="
                + pick(List.of("none", "dk_pistol", "dk_launcher"), random);
        Setting setting =
                Setting.usual(seed).in(Venue.find(pick(List.of("open", "warehouse", "rooftop"), random), GAME));
        Fight fight = Matchup.compile(GAME.side(partner, extremes), GAME.side("guard_pistol+player:bandit"), setting)
                .newFight(FightListener.NONE);
        fight.limitTo(1500);
        fight.run(0);
        for (int index = 0; index < fight.size(); index++) {
            assertThat(Point.length(fight.body(index).x(), fight.body(index).z()))
                    .as("%s %s", partner, extremes)
                    .isLessThan(401);
        }
    }

    private static String pick(List<String> names, Random random) {
        return names.get(random.nextInt(names.size()));
    }
}
