package aiprof.simulator.mind.partner;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.Field;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.NumberText;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.ResolvedArena;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.terrain.Vec2;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ExtremeValuesTest {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());
    private static final List<Field> NUMBERS = ProfileKind.PARTNER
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
        List<FieldAssignment> extremes = NUMBERS.stream()
                .filter(field -> random.nextInt(3) == 0)
                .map(field -> FieldAssignment.parse(field.path() + "="
                        + NumberText.exact((float) (random.nextBoolean() ? field.least() : field.most()))))
                .toList();
        String partner = PartnerLookup.PREFIX + pick(PartnerLookup.FILES.builtIn(), random) + ",count=2,weapon="
                + pick(List.of("none", "dk_pistol", "dk_launcher"), random);
        FightSettings setting = FightSettings.usual(seed)
                .in(ResolvedArena.find(pick(List.of("open", "warehouse", "rooftop"), random), GAME));
        Fight fight = Matchup.compile(GAME.side(partner, extremes), GAME.side("guard_pistol+player:bandit"), setting)
                .newFight(FightListener.NONE);
        fight.limitTo(1500);
        fight.run(0);
        for (int index = 0; index < fight.size(); index++) {
            assertThat(Vec2.length(fight.body(index).x(), fight.body(index).z()))
                    .as("%s %s", partner, extremes)
                    .isLessThan(401);
        }
    }

    private static String pick(List<String> names, Random random) {
        return names.get(random.nextInt(names.size()));
    }
}
