"""Remakes every picture under docs/screens from the tours: `python -m host_sim.assets.screenshots`."""

from host_sim import tours


def main() -> None:
    for lang in tours.NAMES:
        pictures = {
            shot: hand.device.picture() for tour in tours.all_tours() for shot, hand in tours.walk(tour, lang)
        }
        folder = tours.SCREENS / lang
        folder.mkdir(exist_ok=True)
        for old in folder.glob("*.png"):
            old.unlink()
        for shot, picture in pictures.items():
            picture.save(folder / f"{shot}.png", optimize=True)
        print(f"{len(pictures)} pictures in {folder}")


if __name__ == "__main__":
    main()
