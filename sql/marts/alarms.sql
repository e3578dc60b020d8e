-- One row per night, detector and thing that is watched, where the alarm fired.
select * exclude (fired, setup) from monitors where fired
