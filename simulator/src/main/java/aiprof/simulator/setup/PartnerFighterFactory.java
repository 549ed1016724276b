package aiprof.simulator.setup;

import aiprof.model.field.JaxbBinder;
import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.partner.DefaultGunPolicy;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.model.workspace.names.ProfileAddress;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WorkspaceCache;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.WeaponPowerEstimator;
import aiprof.simulator.world.gun.WeaponSpec;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Builds fighters from sparring partner files. */
final class PartnerFighterFactory {
    private PartnerFighterFactory() {}

    /** Empty if the address is that of something else. */
    static Optional<FighterProfile> find(ProfileAddress address, WorkspaceCache cache) {
        if (!address.file().isEmpty()) {
            Workspace workspace = cache.workspaceOf(address);
            return PartnerLookup.FILES
                    .inFile(Path.of(address.file()), workspace)
                    .map(partner -> FighterProfile.of(workspace, partner));
        }
        if (address.partnerName().isEmpty()) {
            refuseWithoutPrefix(address, cache);
            return Optional.empty();
        }
        String name = address.partnerName().get();
        return PartnerLookup.FILES.builtIn(name).map(FighterProfile::builtIn).or(() -> {
            Workspace workspace = cache.workspaceOf(address);
            return Optional.of(FighterProfile.of(workspace, PartnerLookup.FILES.inMod(name, workspace, List.of())));
        });
    }

    private static void refuseWithoutPrefix(ProfileAddress address, WorkspaceCache cache) {
        String name = address.name();
        if (!address.copy().isEmpty() || name.equals(DefaultProfiles.NAME)) {
            return;
        }
        Optional<String> partner = Stream.concat(
                        PartnerLookup.FILES.builtIn().stream(),
                        cache.main().scope().names(ProfileKind.PARTNER).stream())
                .filter(name::equalsIgnoreCase)
                .findFirst();
        if (partner.isPresent()
                && ProfileCatalog.of(cache.main(), DefaultProfiles.KINDS)
                        .matching(name)
                        .isEmpty()) {
            throw new UsageException(EnglishWords.quote(name) + " is a sparring partner. Write " + PartnerLookup.PREFIX
                    + partner.get() + ".");
        }
    }

    /** The parts come from the command line, or else from the partner's file, or else from the defaults. */
    static Fighter fighter(
            String label,
            Map<ProfileKind, ProfileAddress> swaps,
            FighterProfile subject,
            BiFunction<ProfileKind, ProfileAddress, Optional<FighterProfile>> parts) {
        if (swaps.containsKey(ProfileKind.MELE) || swaps.containsKey(ProfileKind.CMBT)) {
            throw new UsageException(
                    EnglishWords.quote(label)
                            + " is a sparring partner, which has no melee or combat profile. Only its class and weapon can be swapped.");
        }
        SparringPartner partner = (SparringPartner) subject.profile();
        Map<ProfileKind, FighterProfile> profiles = new EnumMap<>(ProfileKind.class);
        profiles.put(ProfileKind.PARTNER, subject);
        profiles.put(ProfileKind.CHAR, FighterProfile.builtIn(ProfileKind.CHAR));
        profiles.put(ProfileKind.CMBT, FighterProfile.builtIn(ProfileKind.CMBT));
        ProfileAddress body = swaps.getOrDefault(
                ProfileKind.ONCC,
                ProfileAddress.named(partner.characterClass().given().orElse(DefaultProfiles.NAME)));
        profiles.put(ProfileKind.ONCC, parts.apply(ProfileKind.ONCC, body).orElseThrow());
        ProfileAddress chosen = swaps.get(ProfileKind.ONWC);
        (chosen != null ? parts.apply(ProfileKind.ONWC, chosen) : bestWeapon(partner, parts))
                .ifPresent(weapon -> profiles.put(ProfileKind.ONWC, weapon));
        if (chosen != null) {
            profiles.put(ProfileKind.PARTNER, subject.with(withoutDefaultGun(partner)));
        }
        profiles.values().forEach(FighterProfile::requireNoConflict);
        String note = subject.isBuiltIn()
                ? "A built-in sparring partner: its skills are invented, not measured from people."
                : "A sparring partner: its file drives it, and not the game's AI.";
        return new Fighter(label, ProfileKind.PARTNER, Collections.unmodifiableMap(profiles), List.of(note));
    }

    private static Optional<FighterProfile> bestWeapon(
            SparringPartner partner, BiFunction<ProfileKind, ProfileAddress, Optional<FighterProfile>> parts) {
        WeaponPowerEstimator rating = new WeaponPowerEstimator();
        return partner.weapons().stream()
                .flatMap(weapon -> parts
                        .apply(
                                ProfileKind.ONWC,
                                ProfileAddress.named(weapon.name().or("")))
                        .stream())
                .max(Comparator.comparingDouble(profile -> rating.worth(
                        WeaponSpec.of((WeaponClass) profile.profile(), profile.scope(), Assumptions.defaults()))))
                .or(() -> partner.defaultGun().is(DefaultGunPolicy.Always)
                        ? Optional.of(FighterProfile.builtIn(ProfileKind.ONWC))
                        : Optional.empty());
    }

    private static Profile withoutDefaultGun(SparringPartner partner) {
        FieldAssignment never = FieldAssignment.parse(partner.defaultGun().tag() + "=" + DefaultGunPolicy.Never);
        return JaxbBinder.bind(
                never.applyTo(List.of(partner.node()), OptionalInt.empty()).get(0), SparringPartner.class);
    }
}
