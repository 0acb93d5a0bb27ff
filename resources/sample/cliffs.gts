{
  "Definitions": [
    {
      "Name": "cliffs",
      "Image": {
        "FilePath": "art/cliffs.png"
      },
      "Regions": [
        {
          "Name": "default",
          "Area": "0, 0, 160, 64",
          "TileSize": "16, 16",
          "TilePadding": {
            "left": 0,
            "top": 0,
            "right": 0,
            "bottom": 0
          },
          "RegionMargin": {
            "left": 0,
            "top": 0,
            "right": 0,
            "bottom": 0
          },
          "Overhang": {
            "left": 0,
            "top": 0,
            "right": 0,
            "bottom": 0
          },
          "CollisionAdjust": {
            "Top": 0,
            "Bottom": 0,
            "Left": 0,
            "Right": 0
          },
          "CollisionType": "None",
          "Frames": []
        }
      ],
      "PremultiplyAlpha": false
    }
  ]
}