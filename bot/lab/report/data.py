"""figures.json: the report's numbers, for programs."""

import json
from dataclasses import asdict

from engine.study import Selection, Study
from engine.study.figures import against_generated, mean_score_by_grade


def figures_json(study: Study, selection: Selection) -> str:
    fit, figures = study.fit, study.figures
    data = {
        "boards": len(study.sample),
        "simulated_boards": len(study.simulated),
        "fits_generator": fit.fits_generator,
        "failed_tests": fit.failed,
        "p_threshold": fit.threshold,
        "wrong_sums": fit.wrong_sums,
        "wrong_sum_boards": selection.wrong_sums,
        "left_out": {"partly_played": selection.partly_played, "repeated": selection.repeated},
        "digit_counts": study.sample.counts.sum(axis=0).tolist(),
        "digit_chi2": fit.tests["digits"].statistic,
        "digit_p": fit.tests["digits"].p,
        **{name: figure.value for name, figure in figures.items()},
        "greedy_mean_by_stars": mean_score_by_grade(study.sample),
        "tests": {name: result._asdict() for name, result in fit.tests.items()},
        "against_500_generated": {
            name: {"generated_mean": mean, "ks_d": result.statistic, "ks_p": result.p}
            for name, (mean, result) in against_generated(study.sample, study.simulated).items()
        },
        "published": {
            name: {"value": figure.published, "margin": figure.margin, "agrees": figure.agrees}
            for name, figure in figures.items()
            if figure.published is not None
        },
        "simulated": {name: figure.simulated for name, figure in figures.items()},
        "open_points": asdict(study.open_points),
        "simulated_open_points": asdict(study.simulated_open_points),
    }
    # JSON has no NaN, so each is read back as null.
    plain = json.loads(json.dumps(data), parse_constant=lambda _: None)
    return json.dumps(plain, indent=2) + "\n"
