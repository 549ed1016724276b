package aiprof.model.mechanics.weapon;

import aiprof.model.field.VectorValue;
import aiprof.model.profile.weapon.WeaponParticle;

/** Where a weapon's particle sits and points, in weapon space: x forward, y left, z up. Unknown figures are NaN. */
public record MuzzleTransform(Triple position, Triple barrel, Triple up) {
    /** A point or direction in weapon space. */
    public record Triple(double forward, double left, double up) {
        public static Triple of(VectorValue value) {
            return row(value, 0);
        }

        /** One of the three axes of a matrix, or with 3 its translation. */
        static Triple row(VectorValue matrix, int row) {
            return new Triple(matrix.at(3 * row), matrix.at(3 * row + 1), matrix.at(3 * row + 2));
        }

        public double dot(Triple other) {
            return forward * other.forward + left * other.left + up * other.up;
        }

        public double length() {
            return Math.sqrt(dot(this));
        }

        public Triple times(double factor) {
            return new Triple(forward * factor, left * factor, up * factor);
        }

        public Triple plus(Triple other) {
            return new Triple(forward + other.forward, left + other.left, up + other.up);
        }

        public Triple minus(Triple other) {
            return plus(other.times(-1));
        }

        public double degreesFrom(Triple other) {
            double cosine = dot(other) / (length() * other.length());
            return Math.toDegrees(StrictMath.acos(Math.max(-1, Math.min(1, cosine))));
        }

        /** Turned by the rotation of a matrix. */
        public Triple rotatedBy(VectorValue matrix) {
            return row(matrix, 0)
                    .times(forward)
                    .plus(row(matrix, 1).times(left))
                    .plus(row(matrix, 2).times(up));
        }
    }

    public static MuzzleTransform of(WeaponParticle particle) {
        Triple axis = Triple.row(particle.transform(), 1);
        return new MuzzleTransform(
                Triple.row(particle.transform(), 3),
                axis.times(1 / axis.length()),
                Triple.row(particle.transform(), 2));
    }

    /** The muzzle's offset from the gun's axis, which is what a firing mode's {@code Origin} should be. */
    public Triple offset() {
        return position.minus(barrel.times(position.dot(barrel)));
    }
}
