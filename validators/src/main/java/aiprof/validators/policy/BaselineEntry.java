package aiprof.validators.policy;

import aiprof.validators.finding.FindingIdentity;
import aiprof.validators.finding.Severity;

/**
 * One finding of a baseline.
 *
 * @param severity as it was accepted; a finding that has become more severe is new
 * @param value tells apart findings that have one identity
 * @param file where it was, from the baseline's folder. It is never matched, and only says whether the file is still there
 */
record BaselineEntry(FindingIdentity identity, Severity severity, String value, String file) {}
