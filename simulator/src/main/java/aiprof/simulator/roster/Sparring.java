package aiprof.simulator.roster;

import aiprof.model.address.Assignment;
import aiprof.model.bind.Binder;
import aiprof.model.bind.Profile;
import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Shelf;
import aiprof.model.defaults.Defaults;
import aiprof.model.partner.Partners;
import aiprof.model.profile.Kind;
import aiprof.model.profile.partner.DefaultGun;
import aiprof.model.profile.partner.Partner;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.gun.Firepower;
import aiprof.simulator.gun.WeaponSpec;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Builds fighters from sparring partner files. */
final class Sparring {
    private Sparring() {}

    /** Empty if the reference is to something else. */
    static Optional<Piece> find(Reference reference, Shelf shelf) {
        if (!reference.file().isEmpty()) {
            Path file = Path.of(reference.file());
            Workspace workspace = shelf.around(file);
            return Partners.FILES.inFile(file, workspace).map(partner -> Piece.of(workspace, partner));
        }
        if (!reference.name().toLowerCase(Locale.ROOT).startsWith(Partners.PREFIX)) {
            refuseWithoutPrefix(reference, shelf);
            return Optional.empty();
        }
        String name = reference.name().substring(Partners.PREFIX.length()).strip();
        return Partners.FILES.builtIn(name).map(Piece::builtIn).or(() -> {
            Workspace workspace = reference.copy().isEmpty() ? shelf.main() : shelf.copy(Path.of(reference.copy()));
            return Optional.of(Piece.of(workspace, Partners.FILES.inMod(name, workspace, List.of())));
        });
    }

    private static void refuseWithoutPrefix(Reference reference, Shelf shelf) {
        String name = reference.name();
        if (!reference.copy().isEmpty() || name.equals(Defaults.NAME)) {
            return;
        }
        Optional<String> partner = Stream.concat(
                        Partners.FILES.builtIn().stream(), shelf.main().scope().names(Kind.PARTNER).stream())
                .filter(name::equalsIgnoreCase)
                .findFirst();
        if (partner.isPresent()
                && Catalog.of(shelf.main(), Defaults.KINDS).matching(name).isEmpty()) {
            throw new UsageException(
                    Words.quote(name) + " is a sparring partner. Write " + Partners.PREFIX + partner.get() + ".");
        }
    }

    /** The parts come from the command line, or else from the partner's file, or else from the defaults. */
    static Fighter fighter(Order order, Piece subject, BiFunction<Kind, Reference, Optional<Piece>> parts) {
        if (order.swaps().containsKey(Kind.MELE) || order.swaps().containsKey(Kind.CMBT)) {
            throw new UsageException(
                    Words.quote(order.label())
                            + " is a sparring partner, which has no melee or combat profile. Only its class and weapon can be swapped.");
        }
        Partner partner = (Partner) subject.profile();
        Map<Kind, Piece> pieces = new EnumMap<>(Kind.class);
        pieces.put(Kind.PARTNER, subject);
        pieces.put(Kind.CHAR, Piece.builtIn(Kind.CHAR));
        pieces.put(Kind.CMBT, Piece.builtIn(Kind.CMBT));
        Reference body = order.swaps()
                .getOrDefault(Kind.ONCC, named(partner.characterClass().given().orElse(Defaults.NAME)));
        pieces.put(Kind.ONCC, parts.apply(Kind.ONCC, body).orElseThrow());
        Reference chosen = order.swaps().get(Kind.ONWC);
        (chosen != null ? parts.apply(Kind.ONWC, chosen) : bestWeapon(partner, parts))
                .ifPresent(weapon -> pieces.put(Kind.ONWC, weapon));
        if (chosen != null) {
            pieces.put(Kind.PARTNER, subject.with(withoutDefaultGun(partner)));
        }
        String note = subject.isBuiltIn()
                ? "A built-in sparring partner: its skills are invented, not measured from people."
                : "A sparring partner: its file drives it, and not the game's AI.";
        return new Fighter(order.label(), Kind.PARTNER, Collections.unmodifiableMap(pieces), List.of(note));
    }

    private static Optional<Piece> bestWeapon(Partner partner, BiFunction<Kind, Reference, Optional<Piece>> parts) {
        Firepower firepower = new Firepower();
        return partner.weapons().stream()
                .flatMap(weapon -> parts.apply(Kind.ONWC, named(weapon.name().or(""))).stream())
                .max(Comparator.comparingDouble(piece -> firepower.worth(
                        WeaponSpec.of((Weapon) piece.profile(), piece.scope(), Assumptions.defaults()))))
                .or(() -> partner.defaultGun().is(DefaultGun.Always)
                        ? Optional.of(Piece.builtIn(Kind.ONWC))
                        : Optional.empty());
    }

    private static Profile withoutDefaultGun(Partner partner) {
        Assignment never = Assignment.parse(partner.defaultGun().tag() + "=" + DefaultGun.Never);
        return Binder.bind(
                never.applyTo(List.of(partner.node()), OptionalInt.empty()).get(0), Partner.class);
    }

    private static Reference named(String name) {
        return new Reference(name, "", "");
    }
}
