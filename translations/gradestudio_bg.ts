<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bg">
<context>
    <name>gradestudio</name>
    <message>
        <source>% of column</source>
        <translation>% от колоната</translation>
    </message>
    <message>
        <source>% of row</source>
        <translation>% от реда</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;За програмата</translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation>&amp;Затваряне на проекта</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Редактиране</translation>
    </message>
    <message>
        <source>&amp;Export samples…</source>
        <translation>&amp;Експорт на проби…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Помощ</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Import a table…</source>
        <translation>Импорт на &amp;таблица…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Ръководство</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Нов проект…</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>&amp;Отваряне на проект…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Из&amp;ход</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторение</translation>
    </message>
    <message>
        <source>&amp;Redo: {step}</source>
        <translation>&amp;Повторение: {step}</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Възстановяване от резервно копие…</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>За&amp;пазване на копие…</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отмяна</translation>
    </message>
    <message>
        <source>&amp;Undo: {step}</source>
        <translation>&amp;Отмяна: {step}</translation>
    </message>
    <message>
        <source>&amp;Write a report…</source>
        <translation>Създаване на от&amp;чет…</translation>
    </message>
    <message>
        <source>(others)</source>
        <translation>(други)</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(премахнато)</translation>
    </message>
    <message>
        <source>--device names a sorter of a project, so it needs --project.</source>
        <translation>--device посочва сортировач от проект, затова изисква --project.</translation>
    </message>
    <message>
        <source>1 is full agreement, and 0 is what chance gives.</source>
        <translation>1 е пълно съгласие, а 0 – случайно.</translation>
    </message>
    <message>
        <source>1 − disagreement / disagreement by chance.</source>
        <translation>1 − несъгласие / случайно несъгласие.</translation>
    </message>
    <message>
        <source>1 − observed disagreement / the disagreement expected by chance</source>
        <translation>1 − наблюдавано несъгласие / очаквано случайно несъгласие</translation>
    </message>
    <message>
        <source>178 real wines of three cultivars, with 13 lab measurements.</source>
        <translation>178 реални вина от три сорта, с 13 лабораторни измервания.</translation>
    </message>
    <message>
        <source>95% bound</source>
        <translation>95% граница</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% интервал</translation>
    </message>
    <message>
        <source>A Modbus device&apos;s id is from 1 to 247.</source>
        <translation>ID на устройство по Modbus е от 1 до 247.</translation>
    </message>
    <message>
        <source>A backup is restored as a new project. Nothing is written over.</source>
        <translation>Резервното копие се възстановява като нов проект. Нищо не се презаписва.</translation>
    </message>
    <message>
        <source>A bad checksum</source>
        <translation>Грешна контролна сума</translation>
    </message>
    <message>
        <source>A bar of {name}</source>
        <translation>Стълб от {name}</translation>
    </message>
    <message>
        <source>A category has no ε: a sample votes for those of the same level.</source>
        <translation>Категорията няма ε: пробата гласува за тези със същата стойност.</translation>
    </message>
    <message>
        <source>A chain of yes-or-no questions, each about one feature.</source>
        <translation>Поредица от въпроси с „да“ или „не“, всеки за един признак.</translation>
    </message>
    <message>
        <source>A confusion matrix needs one row and one column for each grade.</source>
        <translation>Матрицата на грешките изисква по един ред и една колона за всеки клас.</translation>
    </message>
    <message>
        <source>A cost must be from 0 to 1e15.</source>
        <translation>Цената трябва да е от 0 до 1e15.</translation>
    </message>
    <message>
        <source>A dash: the grade had no training sample, or DCS found none of it nearby.</source>
        <translation>Тире: класът няма обучаваща проба или DCS не е открил такава наблизо.</translation>
    </message>
    <message>
        <source>A dot marks the features of the subset shown.</source>
        <translation>Точка отбелязва признаците от показания набор.</translation>
    </message>
    <message>
        <source>A feature cannot be both forced in and banned.</source>
        <translation>Един признак не може да е и задължителен, и забранен.</translation>
    </message>
    <message>
        <source>A feature holds an infinite value.</source>
        <translation>Признак съдържа безкрайна стойност.</translation>
    </message>
    <message>
        <source>A feature whose values are names, even if they look like numbers.</source>
        <translation>Признак, чиито стойности са имена, дори да приличат на числа.</translation>
    </message>
    <message>
        <source>A forced or banned feature is not in the table.</source>
        <translation>Задължителен или забранен признак липсва в таблицата.</translation>
    </message>
    <message>
        <source>A grade is not set against itself.</source>
        <translation>Класът не се сравнява със себе си.</translation>
    </message>
    <message>
        <source>A graded sample votes for those whose value lies within ε of its own.</source>
        <translation>Оценената проба гласува за тези, чиято стойност е на не повече от ε от нейната.</translation>
    </message>
    <message>
        <source>A group counts as one sample, so they must come from new groups.</source>
        <translation>Групата се брои за една проба, затова пробите трябва да са от нови групи.</translation>
    </message>
    <message>
        <source>A guide value must lie between 0 and 100%.</source>
        <translation>Критерият трябва да е между 0 и 100%.</translation>
    </message>
    <message>
        <source>A larger value follows the training samples more closely, mistakes included.</source>
        <translation>По-голямата стойност следва по-плътно обучаващите проби, заедно с грешките им.</translation>
    </message>
    <message>
        <source>A larger value gives a simpler model, which noise sways less.</source>
        <translation>По-голямата стойност дава по-прост модел, по-устойчив на шум.</translation>
    </message>
    <message>
        <source>A learning curve would use up the test lot. Compare on folds for it.</source>
        <translation>Кривата на обучение би изчерпала тестовата партида. За нея сравнете по блокове.</translation>
    </message>
    <message>
        <source>A lost heartbeat</source>
        <translation>Загубен контролен сигнал</translation>
    </message>
    <message>
        <source>A marginal value cannot be stricter than the acceptable.</source>
        <translation>Граничната стойност не може да е по-строга от приемливата.</translation>
    </message>
    <message>
        <source>A matrix can have at most {most} grades.</source>
        <translation>Матрицата може да има до {most} класа.</translation>
    </message>
    <message>
        <source>A matrix needs at least two grades.</source>
        <translation>Матрицата изисква поне два класа.</translation>
    </message>
    <message>
        <source>A measurement that classifiers learn from.</source>
        <translation>Измерване, по което се обучават класификаторите.</translation>
    </message>
    <message>
        <source>A missing measurement</source>
        <translation>Липсващо измерване</translation>
    </message>
    <message>
        <source>A model that is tested on a lot it never saw shows how it will do on the next delivery. The project needs a column that names each sample&apos;s lot.</source>
        <translation>Тестът върху непозната партида показва как моделът ще се справи със следващата доставка. В проекта е нужна колона с партидата на всяка проба.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Името не може да е празно.</translation>
    </message>
    <message>
        <source>A new device</source>
        <translation>Ново устройство</translation>
    </message>
    <message>
        <source>A new expert&apos;s name</source>
        <translation>Име на нов експерт</translation>
    </message>
    <message>
        <source>A new sample</source>
        <translation>Нова проба</translation>
    </message>
    <message>
        <source>A picture in the project is damaged.</source>
        <translation>Снимка в проекта е повредена.</translation>
    </message>
    <message>
        <source>A printed sheet holds at most {limit} rows.</source>
        <translation>Листът за печат побира до {limit} реда.</translation>
    </message>
    <message>
        <source>A project holds at most 5 million samples and 100 million cells.</source>
        <translation>Проектът побира до 5 милиона проби и 100 милиона клетки.</translation>
    </message>
    <message>
        <source>A reference of {name} lies outside its range.</source>
        <translation>Еталон за {name} е извън обхвата.</translation>
    </message>
    <message>
        <source>A replayed recording cannot sort. Connect the sorter itself.</source>
        <translation>Възпроизвеждан запис не може да сортира. Свържете самия сортировач.</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .pdf or .html, not {file}.</source>
        <translation>Името на отчета трябва да завършва на .pdf или .html, а е {file}.</translation>
    </message>
    <message>
        <source>A reset</source>
        <translation>Рестартиране</translation>
    </message>
    <message>
        <source>A round holds at most {limit} servings.</source>
        <translation>Кръгът побира до {limit} поднасяния.</translation>
    </message>
    <message>
        <source>A round needs at least one expert and one attribute.</source>
        <translation>Кръгът изисква поне един експерт и един показател.</translation>
    </message>
    <message>
        <source>A round needs at least one sample that is not an example picture.</source>
        <translation>Кръгът изисква поне една проба, която не е примерна снимка.</translation>
    </message>
    <message>
        <source>A ruling gives the sample its grade, and leaves the votes as they are.</source>
        <translation>Решението определя класа на пробата, без да променя гласовете.</translation>
    </message>
    <message>
        <source>A sample appears here when an expert&apos;s vote goes against its consensus.</source>
        <translation>Проба се появява тук, когато глас на експерт противоречи на консенсуса.</translation>
    </message>
    <message>
        <source>A sample earns {value} on average.</source>
        <translation>Една проба носи средно {value}.</translation>
    </message>
    <message>
        <source>A sample needs an id.</source>
        <translation>Пробата трябва да има ID.</translation>
    </message>
    <message>
        <source>A sample weighs as much as the confidence of its consensus. Train with and without this to see what it gains.</source>
        <translation>Пробата тежи колкото увереността на консенсуса ѝ. Обучете с тази опция и без нея, за да видите ползата.</translation>
    </message>
    <message>
        <source>A sample&apos;s score</source>
        <translation>Бал на пробата</translation>
    </message>
    <message>
        <source>A saved or deployed model keeps these limits.</source>
        <translation>Запазеният или внедреният модел спазва тези лимити.</translation>
    </message>
    <message>
        <source>A scale needs at least two grades.</source>
        <translation>Скалата изисква поне два класа.</translation>
    </message>
    <message>
        <source>A score must be a finite number.</source>
        <translation>Балът трябва да е крайно число.</translation>
    </message>
    <message>
        <source>A stalled sorter</source>
        <translation>Блокирал сортировач</translation>
    </message>
    <message>
        <source>A stored file</source>
        <translation>Съхранен файл</translation>
    </message>
    <message>
        <source>A study needs repeated trials, several experts a sample, or reference grades.</source>
        <translation>Анализът изисква повторни опити, няколко експерти на проба или еталонни класове.</translation>
    </message>
    <message>
        <source>A subset needs at least one feature.</source>
        <translation>Наборът изисква поне един признак.</translation>
    </message>
    <message>
        <source>A total needs a score with a weight.</source>
        <translation>Общият бал изисква поне един бал с тегло.</translation>
    </message>
    <message>
        <source>A total of the scores</source>
        <translation>Общ бал</translation>
    </message>
    <message>
        <source>A vote names a sample, expert or grade that does not exist.</source>
        <translation>Глас се отнася за несъществуваща проба, експерт или клас.</translation>
    </message>
    <message>
        <source>AUC is the area under ROC, and AP the average precision.</source>
        <translation>AUC е площта под ROC, а AP – средната прецизност.</translation>
    </message>
    <message>
        <source>Acceptable</source>
        <translation>Приемливо</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Приема се</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точност</translation>
    </message>
    <message>
        <source>Accuracy against ε</source>
        <translation>Точност според ε</translation>
    </message>
    <message>
        <source>Accuracy by subset size</source>
        <translation>Точност по размер на набора</translation>
    </message>
    <message>
        <source>Accuracy is {accuracy} on the {coverage} of samples that get a grade.</source>
        <translation>Точността е {accuracy} за тези {coverage} от пробите, които получават клас.</translation>
    </message>
    <message>
        <source>Accuracy is {accuracy}, with none withheld.</source>
        <translation>Точността е {accuracy}, без задържани проби.</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>Точност, %</translation>
    </message>
    <message>
        <source>Accuracy, with 95% intervals</source>
        <translation>Точност с 95% интервали</translation>
    </message>
    <message>
        <source>Actuator lag (ms)</source>
        <translation>Време за реакция (ms)</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Адаптивна</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавяне</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>Добавяне на колона…</translation>
    </message>
    <message>
        <source>Add a device</source>
        <translation>Ново устройство</translation>
    </message>
    <message>
        <source>Add a grade</source>
        <translation>Нов клас</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>Добавяне на лимит</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Добавяне на ред</translation>
    </message>
    <message>
        <source>Add a sample</source>
        <translation>Добавяне на проба</translation>
    </message>
    <message>
        <source>Add an attribute, such as quality or aroma, for the experts to judge.</source>
        <translation>Добавете показател, например качество или аромат, който експертите да оценяват.</translation>
    </message>
    <message>
        <source>Add at least one register or coil to the map.</source>
        <translation>Добавете поне един регистър или бобина в картата.</translation>
    </message>
    <message>
        <source>Add reference grades</source>
        <translation>Добавяне на еталонни класове</translation>
    </message>
    <message>
        <source>Add the attribute {name}</source>
        <translation>Добавяне на показателя {name}</translation>
    </message>
    <message>
        <source>Add the column {column}</source>
        <translation>Добавяне на колоната {column}</translation>
    </message>
    <message>
        <source>Add the expert {name}</source>
        <translation>Добавяне на експерта {name}</translation>
    </message>
    <message>
        <source>Add to the comparison</source>
        <translation>Добавяне към сравнението</translation>
    </message>
    <message>
        <source>Add to {project}</source>
        <translation>Добавяне към {project}</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Adds the feature that gains most accuracy for its cost.</source>
        <translation>Добавя признака с най-голям прираст на точността спрямо цената.</translation>
    </message>
    <message>
        <source>Adds the feature that helps the classifier most, again and again.</source>
        <translation>На всяка стъпка добавя признака, който помага най-много на класификатора.</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Срещу</translation>
    </message>
    <message>
        <source>Against the consensus</source>
        <translation>Спрямо консенсуса</translation>
    </message>
    <message>
        <source>Against the leader on the same samples, allowing for the number of tests.</source>
        <translation>Спрямо лидера върху същите проби, с поправка за броя на тестовете.</translation>
    </message>
    <message>
        <source>Against the reference</source>
        <translation>Спрямо еталона</translation>
    </message>
    <message>
        <source>Against the rest</source>
        <translation>Срещу другите</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Съгласие</translation>
    </message>
    <message>
        <source>Agree to replace the stored values.</source>
        <translation>Потвърдете замяната на записаните стойности.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Съгласуваност</translation>
    </message>
    <message>
        <source>Agreement beyond chance. On an ordered scale a miss counts by the square of its steps.</source>
        <translation>Съгласие над случайното. В подредена скала грешката тежи колкото квадрата на стъпките си.</translation>
    </message>
    <message>
        <source>Agreement by grade</source>
        <translation>Съгласуваност по класове</translation>
    </message>
    <message>
        <source>Agreement on</source>
        <translation>Съгласуваност по</translation>
    </message>
    <message>
        <source>Agreement study</source>
        <translation>Анализ на съгласуваността</translation>
    </message>
    <message>
        <source>Alarm: {cause}</source>
        <translation>Аларма: {cause}</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Аларми</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Всички</translation>
    </message>
    <message>
        <source>All ({count})</source>
        <translation>Всички ({count})</translation>
    </message>
    <message numerus="yes">
        <source>All appraisers agree on {share} of {n} parts. A verdict needs reference grades.</source>
        <translation>
            <numerusform>Всички оценители са съгласни за {share} от {n} образец. За заключение са нужни еталонни класове.</numerusform>
            <numerusform>Всички оценители са съгласни за {share} от {n} образеца. За заключение са нужни еталонни класове.</numerusform>
        </translation>
    </message>
    <message>
        <source>All features</source>
        <translation>Всички признаци</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Всички файлове</translation>
    </message>
    <message>
        <source>All five methods</source>
        <translation>Всичките пет метода</translation>
    </message>
    <message>
        <source>All graded samples</source>
        <translation>Всички оценени проби</translation>
    </message>
    <message>
        <source>All grades</source>
        <translation>Всички класове</translation>
    </message>
    <message>
        <source>All or none</source>
        <translation>Всички или никой</translation>
    </message>
    <message>
        <source>All other grades</source>
        <translation>Всички други класове</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>Всички проби</translation>
    </message>
    <message>
        <source>All samples are in one group or identical, so none is left to test a model on.</source>
        <translation>Всички проби са в една група или са еднакви, затова не остават проби за тест на модела.</translation>
    </message>
    <message>
        <source>All samples have one grade, and one class is too few: training needs two.</source>
        <translation>Всички проби са от един клас, а за обучение са нужни два.</translation>
    </message>
    <message>
        <source>All samples: {attribute}</source>
        <translation>Всички проби: {attribute}</translation>
    </message>
    <message>
        <source>All that the sorter reported.</source>
        <translation>Всички, отчетени от сортировача.</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Непрекъснато</translation>
    </message>
    <message>
        <source>All votes weigh the same, whatever the ratings.</source>
        <translation>Всички гласове тежат еднакво, независимо от рейтингите.</translation>
    </message>
    <message>
        <source>All, or such as A3:I79</source>
        <translation>Всички или напр. A3:I79</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most {rows} rows, {columns} columns and {characters} characters in a cell. Save this table as .csv.</source>
        <translation>Лист на Excel побира до {rows} реда, {columns} колони и {characters} знака в клетка. Запазете таблицата като .csv.</translation>
    </message>
    <message>
        <source>An address is a whole number from 0 to 65535.</source>
        <translation>Адресът е цяло число от 0 до 65535.</translation>
    </message>
    <message>
        <source>An attribute with grades</source>
        <translation>Показател с класове</translation>
    </message>
    <message>
        <source>An attribute with scores</source>
        <translation>Показател с балове</translation>
    </message>
    <message>
        <source>An expert has two votes for one trial, as when both a station and the project were graded. Neither counts until one is kept.</source>
        <translation>Експерт има два гласа за един опит, например ако е оценявал и на станция, и в проекта. Нито един не се брои, докато не запазите единия.</translation>
    </message>
    <message>
        <source>An expert&apos;s rating must be a finite number, zero or more.</source>
        <translation>Рейтингът на експерта трябва да е крайно неотрицателно число.</translation>
    </message>
    <message>
        <source>Another classifier may find more in these features.</source>
        <translation>Друг класификатор може да извлече повече от тези признаци.</translation>
    </message>
    <message>
        <source>Another expert&apos;s name</source>
        <translation>Име на друг експерт</translation>
    </message>
    <message>
        <source>Another sample already has the id {id}.</source>
        <translation>Друга проба вече има ID {id}.</translation>
    </message>
    <message>
        <source>Apple line (simulated)</source>
        <translation>Линия за ябълки (симулация)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Прилагане</translation>
    </message>
    <message>
        <source>Apply and reconnect</source>
        <translation>Прилагане и свързване</translation>
    </message>
    <message>
        <source>Appraiser</source>
        <translation>Оценител</translation>
    </message>
    <message>
        <source>Arduino sketch</source>
        <translation>Скица за Arduino</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Област</translation>
    </message>
    <message>
        <source>Arm and sort</source>
        <translation>Пуск с клапи</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Преди настройка</translation>
    </message>
    <message numerus="yes">
        <source>As found, {n} of {total} checks were out of tolerance. As left, all are within it.</source>
        <translation>
            <numerusform>Преди настройката {n} от {total} проверки беше извън допуска. След нея всички са в допуска.</numerusform>
            <numerusform>Преди настройката {n} от {total} проверки бяха извън допуска. След нея всички са в допуска.</numerusform>
        </translation>
    </message>
    <message>
        <source>As learned, and the votes on samples with similar features help.</source>
        <translation>Като обучения, но помагат и гласовете за проби със сходни признаци.</translation>
    </message>
    <message>
        <source>As left</source>
        <translation>След настройка</translation>
    </message>
    <message>
        <source>As measured</source>
        <translation>Без преобразуване</translation>
    </message>
    <message>
        <source>As published, after dropping the features and samples that mislead it.</source>
        <translation>Като оригиналното, след премахване на подвеждащите признаци и проби.</translation>
    </message>
    <message>
        <source>As rated, but absent experts lower the confidence.</source>
        <translation>Както по рейтинг, но отсъстващите експерти намаляват увереността.</translation>
    </message>
    <message>
        <source>As the device reports</source>
        <translation>Според устройството</translation>
    </message>
    <message>
        <source>As the sorter reported. Count the bins, and type over any number that differs.</source>
        <translation>По данни на сортировача. Пребройте контейнерите и поправете числата, които се различават.</translation>
    </message>
    <message>
        <source>As the sorter reported; no count by hand was entered.</source>
        <translation>По данни на сортировача; не е въведено ръчно преброяване.</translation>
    </message>
    <message>
        <source>Ask for {low} to {high} bootstraps.</source>
        <translation>Задайте от {low} до {high} бутстрап извадки.</translation>
    </message>
    <message>
        <source>Asks for the weight with ESC P, five times a second.</source>
        <translation>Пита за масата с ESC P пет пъти в секунда.</translation>
    </message>
    <message>
        <source>Asks for the weight with P, five times a second. A Scout Pro uses 2400 7N1.</source>
        <translation>Пита за масата с P пет пъти в секунда. Scout Pro използва 2400 7N1.</translation>
    </message>
    <message>
        <source>Asks for the weight with SI, five times a second.</source>
        <translation>Пита за масата със SI пет пъти в секунда.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Най-много</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Показател</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Показатели</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматично</translation>
    </message>
    <message>
        <source>Average expert</source>
        <translation>Среден експерт</translation>
    </message>
    <message>
        <source>Average precision over all recalls. Chance is the grade&apos;s share.</source>
        <translation>Средна прецизност по всички стойности на пълнотата. Случайният избор дава дела на класа.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Back (←)</source>
        <translation>Назад (←)</translation>
    </message>
    <message>
        <source>Back to grading</source>
        <translation>Към оценяването</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Резервни копия</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Отстраняване</translation>
    </message>
    <message>
        <source>Bad parts accepted, of the decisions on bad parts.</source>
        <translation>Приети негодни образци от решенията за негодни.</translation>
    </message>
    <message>
        <source>Badly blemished, or with several faults together: not for sale as fresh fruit.</source>
        <translation>Със силни дефекти или няколко недостатъка: не са за продажба в прясно състояние.</translation>
    </message>
    <message>
        <source>Balance: A&amp;D</source>
        <translation>Везна: A&amp;D</translation>
    </message>
    <message>
        <source>Balance: Mettler Toledo (MT-SICS) or Kern</source>
        <translation>Везна: Mettler Toledo (MT-SICS) или Kern</translation>
    </message>
    <message>
        <source>Balance: Ohaus</source>
        <translation>Везна: Ohaus</translation>
    </message>
    <message>
        <source>Balance: Sartorius (SBI)</source>
        <translation>Везна: Sartorius (SBI)</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Балансирана</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Балансирана точност</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>Забрани</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Забранен</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Базов модел</translation>
    </message>
    <message>
        <source>Baseline: always “{grade}”</source>
        <translation>Базов модел: винаги „{grade}“</translation>
    </message>
    <message>
        <source>Baud rate</source>
        <translation>Скорост на обмен</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Преди</translation>
    </message>
    <message>
        <source>Below chance</source>
        <translation>Под случайното ниво</translation>
    </message>
    <message>
        <source>Belt speed (m/s)</source>
        <translation>Скорост на лентата (m/s)</translation>
    </message>
    <message>
        <source>Beside the experts</source>
        <translation>Спрямо експертите</translation>
    </message>
    <message>
        <source>Best first: {grades}</source>
        <translation>От най-добрия: {grades}</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>По-добър</translation>
    </message>
    <message>
        <source>Better than the leading model</source>
        <translation>Превъзхожда водещия модел</translation>
    </message>
    <message>
        <source>Between appraisers</source>
        <translation>Между оценителите</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Изместване</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Контейнер</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Контейнери</translation>
    </message>
    <message>
        <source>Blend several classifiers, rather than pick one</source>
        <translation>Съчетаване на няколко класификатора вместо избор на един</translation>
    </message>
    <message>
        <source>Blended automatically: {models}.</source>
        <translation>Автоматично съчетани: {models}.</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>Дървета с бустинг</translation>
    </message>
    <message>
        <source>Booth mode (F11)</source>
        <translation>Режим „Кабина“ (F11)</translation>
    </message>
    <message>
        <source>Both experts need one entry for each sample.</source>
        <translation>И двамата експерти трябва да имат по един запис за всяка проба.</translation>
    </message>
    <message>
        <source>Brier</source>
        <translation>Брайер</translation>
    </message>
    <message>
        <source>By</source>
        <translation>От</translation>
    </message>
    <message>
        <source>By appraiser</source>
        <translation>По оценители</translation>
    </message>
    <message>
        <source>By boundary</source>
        <translation>По граници</translation>
    </message>
    <message>
        <source>By parts</source>
        <translation>По образци</translation>
    </message>
    <message>
        <source>By the scale&apos;s steps</source>
        <translation>По стъпките на скалата</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>Ред на байтовете</translation>
    </message>
    <message>
        <source>CSV or Excel, with measurements, grades or experts&apos; votes.</source>
        <translation>CSV или Excel с измервания, класове или гласове на експерти.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Таблица CSV</translation>
    </message>
    <message>
        <source>Calibrate {name}</source>
        <translation>Калибриране на {name}</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Калибриране…</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Калибриране</translation>
    </message>
    <message>
        <source>Calibration record</source>
        <translation>Протокол от калибриране</translation>
    </message>
    <message>
        <source>Calibrations</source>
        <translation>Калибрирания</translation>
    </message>
    <message>
        <source>Caliper or gauge on a serial port (Mitutoyo)</source>
        <translation>Шублер или индикатор на сериен порт (Mitutoyo)</translation>
    </message>
    <message>
        <source>Caliper that types like a keyboard</source>
        <translation>Шублер, който въвежда като клавиатура</translation>
    </message>
    <message>
        <source>Called a column without a header {name}.</source>
        <translation>Колона без заглавие е наречена {name}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отказ</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Прекратено</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Прекратено.</translation>
    </message>
    <message>
        <source>Cannot judge</source>
        <translation>Без преценка</translation>
    </message>
    <message>
        <source>Cannot judge (Del)</source>
        <translation>Без преценка (Del)</translation>
    </message>
    <message>
        <source>Cannot read {file}: {reason}.</source>
        <translation>Не може да се прочете {file}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot use {file}: {cause}. Nothing was changed.</source>
        <translation>Не може да се използва {file}: {cause}. Нищо не е променено.</translation>
    </message>
    <message>
        <source>Cannot write {file}: name it .csv or .xlsx.</source>
        <translation>Не може да се запише {file}: името трябва да завършва на .csv или .xlsx.</translation>
    </message>
    <message>
        <source>Cannot write {file}: {reason}.</source>
        <translation>Не може да се запише {file}: {reason}.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Снемане</translation>
    </message>
    <message>
        <source>Capture each new piece by itself</source>
        <translation>Автоматично снемане на всеки нов обект</translation>
    </message>
    <message>
        <source>Capture {id}</source>
        <translation>Снемане на {id}</translation>
    </message>
    <message numerus="yes">
        <source>Capture {n} samples</source>
        <translation>
            <numerusform>Снемане на {n} проба</numerusform>
            <numerusform>Снемане на {n} проби</numerusform>
        </translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>Cause a fault</source>
        <translation>Симулиране на повреда</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Клетки</translation>
    </message>
    <message>
        <source>Cells show</source>
        <translation>Клетките показват</translation>
    </message>
    <message>
        <source>Chance draws from each expert&apos;s own votes.</source>
        <translation>Случайността се оценява по гласовете на всеки експерт.</translation>
    </message>
    <message>
        <source>Chance draws from the whole panel&apos;s votes.</source>
        <translation>Случайността се оценява по гласовете на цялата комисия.</translation>
    </message>
    <message>
        <source>Change a cost</source>
        <translation>Промяна на цена</translation>
    </message>
    <message>
        <source>Change a reference</source>
        <translation>Промяна на еталон</translation>
    </message>
    <message>
        <source>Change a round</source>
        <translation>Промяна на кръг</translation>
    </message>
    <message>
        <source>Change a total</source>
        <translation>Промяна на общ бал</translation>
    </message>
    <message>
        <source>Change a vote of {expert}</source>
        <translation>Промяна на глас на {expert}</translation>
    </message>
    <message>
        <source>Change expert</source>
        <translation>Смяна на експерта</translation>
    </message>
    <message>
        <source>Change the agreement study</source>
        <translation>Промяна на анализа на съгласуваността</translation>
    </message>
    <message>
        <source>Change the column {column}</source>
        <translation>Промяна на колоната {column}</translation>
    </message>
    <message>
        <source>Change the consensus</source>
        <translation>Промяна на консенсуса</translation>
    </message>
    <message>
        <source>Change the limits</source>
        <translation>Промяна на лимитите</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>Промяна на скалата</translation>
    </message>
    <message>
        <source>Change the sorter&apos;s gates and channels</source>
        <translation>Промяна на клапите и каналите на сортировача</translation>
    </message>
    <message>
        <source>Change this column…</source>
        <translation>Промяна на колоната…</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Променени</translation>
    </message>
    <message>
        <source>Changed by “{method}”</source>
        <translation>Променени от „{method}“</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Промени</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Промяна…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Канали</translation>
    </message>
    <message>
        <source>Channels to measure</source>
        <translation>Канали за измерване</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Заряди</translation>
    </message>
    <message>
        <source>Check piece</source>
        <translation>Контролен образец</translation>
    </message>
    <message>
        <source>Checking the columns</source>
        <translation>Проверка на колоните</translation>
    </message>
    <message>
        <source>Checking the table</source>
        <translation>Проверка на таблицата</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Изберете колона</translation>
    </message>
    <message>
        <source>Choose a folder of pictures…</source>
        <translation>Избор на папка със снимки…</translation>
    </message>
    <message>
        <source>Choose a grade</source>
        <translation>Изберете клас</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Избор на таблица</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>Избор на таблица…</translation>
    </message>
    <message>
        <source>Choose one of the attributes: {names}.</source>
        <translation>Изберете един от показателите: {names}.</translation>
    </message>
    <message>
        <source>Choose the accepted grade to get a verdict.</source>
        <translation>Изберете приемания клас, за да получите заключение.</translation>
    </message>
    <message>
        <source>Choose the device&apos;s port. If it is not listed, check its cable.</source>
        <translation>Изберете порта на устройството. Ако го няма в списъка, проверете кабела.</translation>
    </message>
    <message>
        <source>Choose the device&apos;s protocol. It is never guessed.</source>
        <translation>Изберете протокола на устройството. Той не се разпознава автоматично.</translation>
    </message>
    <message>
        <source>Choose the lots on the left</source>
        <translation>Изберете партидите вляво</translation>
    </message>
    <message>
        <source>Choose the starting ε</source>
        <translation>Избор на начално ε</translation>
    </message>
    <message>
        <source>Choose the ε rule</source>
        <translation>Избор на правило за ε</translation>
    </message>
    <message>
        <source>Choose what to learn</source>
        <translation>Избор на цел на обучението</translation>
    </message>
    <message>
        <source>Choosing between “{grade}” and “{other}” alone, the classifier is {share} sure of “{grade}”.</source>
        <translation>При избор само между „{grade}“ и „{other}“ класификаторът е {share} уверен в „{grade}“.</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Избрано</translation>
    </message>
    <message>
        <source>Chosen as: {reason}.</source>
        <translation>Основание за избора: {reason}.</translation>
    </message>
    <message>
        <source>Chosen automatically: {model}.</source>
        <translation>Автоматичен избор: {model}.</translation>
    </message>
    <message>
        <source>Chosen only in some folds</source>
        <translation>Избран само в някои блокове</translation>
    </message>
    <message>
        <source>Class I</source>
        <translation>Клас I</translation>
    </message>
    <message>
        <source>Class II</source>
        <translation>Клас II</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Класификатор</translation>
    </message>
    <message>
        <source>Classifier comparison</source>
        <translation>Сравнение на класификатори</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>Класификатори</translation>
    </message>
    <message>
        <source>Classifiers to compare</source>
        <translation>Класификатори за сравнение</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>Изчистване на клетката</translation>
    </message>
    <message>
        <source>Clear these measurements</source>
        <translation>Изчистване на измерванията</translation>
    </message>
    <message>
        <source>Click a cell to compare two experts.</source>
        <translation>Щракнете върху клетка, за да сравните двама експерти.</translation>
    </message>
    <message>
        <source>Click the role under a column&apos;s name to change it.</source>
        <translation>Щракнете върху ролята под името на колона, за да я смените.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Затваряне</translation>
    </message>
    <message>
        <source>Close the round</source>
        <translation>Закриване на кръга</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Капа на Коен</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Бобина</translation>
    </message>
    <message>
        <source>Coil {address} went on and off.</source>
        <translation>Бобина {address} се включи и изключи.</translation>
    </message>
    <message>
        <source>Colour, size, shape and texture become features to learn from.</source>
        <translation>Цветът, размерът, формата и текстурата стават признаци за обучение.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Колона</translation>
    </message>
    <message>
        <source>Column of lots</source>
        <translation>Колона с партиди</translation>
    </message>
    <message>
        <source>Column {column} has more than {most} different values, too many for grades.</source>
        <translation>Колона {column} има над {most} различни стойности – твърде много за класове.</translation>
    </message>
    <message numerus="yes">
        <source>Column {column} has {n} more such cells.</source>
        <translation>
            <numerusform>В колона {column} има още {n} такава клетка.</numerusform>
            <numerusform>В колона {column} има още {n} такива клетки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {column} holds more than {limit} different grades, which is the limit. Is it a measurement?</source>
        <translation>Колона {column} съдържа повече от допустимите {limit} различни класа. Да не е измерване?</translation>
    </message>
    <message>
        <source>Column {column} holds no votes to correct.</source>
        <translation>Колона {column} не съдържа гласове за поправка.</translation>
    </message>
    <message>
        <source>Column {column} holds {value}, which is infinite and no grade.</source>
        <translation>Колона {column} съдържа {value}, което е безкрайност, а не клас.</translation>
    </message>
    <message>
        <source>Column {column} is given two roles: {first} and {second}.</source>
        <translation>На колона {column} са зададени две роли: {first} и {second}.</translation>
    </message>
    <message>
        <source>Column {column} is in {unit}, but the project has {stored} in {stored_unit}. Convert the values, or rename the column.</source>
        <translation>Колона {column} е в {unit}, а в проекта {stored} е в {stored_unit}. Преобразувайте стойностите или преименувайте колоната.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Запетая</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Compare a column with =, !=, &lt;, &lt;=, &gt; or &gt;=, and join conditions with a semicolon. “mass =” finds the samples whose mass is missing.</source>
        <translation>Сравнявайте колона с =, !=, &lt;, &lt;=, &gt; или &gt;= и свързвайте условията с точка и запетая. „маса =“ намира пробите с липсваща маса.</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>Ново сравнение</translation>
    </message>
    <message>
        <source>Compare classifiers</source>
        <translation>Сравняване на класификатори</translation>
    </message>
    <message>
        <source>Compare these two</source>
        <translation>Сравняване на двамата</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>Сравнено</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Сравняване</translation>
    </message>
    <message>
        <source>Comparing classifiers needs samples with measurements and grades.</source>
        <translation>За сравняване на класификатори са нужни проби с измервания и класове.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Извод</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Увереност</translation>
    </message>
    <message>
        <source>Confidence in each grade against each other</source>
        <translation>Увереност във всеки клас срещу всеки друг</translation>
    </message>
    <message>
        <source>Confidence of the consensus</source>
        <translation>Увереност на консенсуса</translation>
    </message>
    <message>
        <source>Confidence, %</source>
        <translation>Увереност, %</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Потвърдени</translation>
    </message>
    <message>
        <source>Confirmed, %</source>
        <translation>Потвърдени, %</translation>
    </message>
    <message>
        <source>Conflicts ({count})</source>
        <translation>Конфликти ({count})</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Матрица на грешките</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Свързване</translation>
    </message>
    <message>
        <source>Connect a device to see every byte that it sends and is sent.</source>
        <translation>Свържете устройство, за да видите всеки байт, който то изпраща и получава.</translation>
    </message>
    <message>
        <source>Connect a device to watch its channels and to capture samples.</source>
        <translation>Свържете устройство, за да следите каналите му и да снемате проби.</translation>
    </message>
    <message>
        <source>Connect a device, then calibrate it against known references.</source>
        <translation>Свържете устройство и го калибрирайте с известни еталони.</translation>
    </message>
    <message>
        <source>Connect {name} and wait for its first reading.</source>
        <translation>Свържете {name} и изчакайте първото показание.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Свързано</translation>
    </message>
    <message>
        <source>Connected, simulated</source>
        <translation>Свързано, симулация</translation>
    </message>
    <message>
        <source>Connected, {state}: {reading}</source>
        <translation>Свързано, {state}: {reading}</translation>
    </message>
    <message>
        <source>Connected. Waiting for a piece to be measured.</source>
        <translation>Свързано. Изчакване на обект за измерване.</translation>
    </message>
    <message>
        <source>Connected. Waiting for the first reading…</source>
        <translation>Свързано. Изчакване на първото показание…</translation>
    </message>
    <message>
        <source>Connecting {name}</source>
        <translation>Свързване с {name}</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Свързване…</translation>
    </message>
    <message>
        <source>Consecutive: depends on row order</source>
        <translation>Поредни: зависят от подредбата</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Консенсус</translation>
    </message>
    <message>
        <source>Consensus by “{method}”</source>
        <translation>Консенсус „{method}“</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Постоянен</translation>
    </message>
    <message>
        <source>Constant and empty features cannot be used. A perfect one differs between the grades and never within one: check that it is not the grade itself.</source>
        <translation>Постоянните и празните признаци са неизползваеми. Идеалният се различава между класовете, но никога в един клас: проверете да не е самият клас.</translation>
    </message>
    <message>
        <source>Contamination</source>
        <translation>Замърсяване</translation>
    </message>
    <message>
        <source>Contamination: worse into better</source>
        <translation>Замърсяване: по-лоши в по-добър клас</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Съдържание</translation>
    </message>
    <message>
        <source>Control chart</source>
        <translation>Контролна карта</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копиране</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Копиране на подробностите</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Копиране на изображението</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Верни</translation>
    </message>
    <message>
        <source>Correct the doubtful cells, or leave them out.</source>
        <translation>Поправете съмнителните клетки или ги пропуснете.</translation>
    </message>
    <message>
        <source>Correcting only the grades that a model disputes flatters that model afterwards. A locked test lot stays fair.</source>
        <translation>Ако поправите само оспорените от модела класове, после той ще изглежда по-добър, отколкото е. Заключената тестова партида остава обективна.</translation>
    </message>
    <message>
        <source>Correcting the test lot where a model disagrees would spoil it as a test. Compare on folds to check the other samples.</source>
        <translation>Поправки в тестовата партида там, където моделът не е съгласен, биха опорочили теста. Сравнете по блокове, за да проверите другите проби.</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Поправки</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Cost against accuracy</source>
        <translation>Цена и точност</translation>
    </message>
    <message>
        <source>Cost of an error (C)</source>
        <translation>Цена на грешката (C)</translation>
    </message>
    <message>
        <source>Cost…</source>
        <translation>Цена…</translation>
    </message>
    <message>
        <source>Count a sample less when the experts disagree on it</source>
        <translation>По-малко тегло при несъгласие на експертите</translation>
    </message>
    <message>
        <source>Count a test lot&apos;s bins</source>
        <translation>Преброяване на контейнерите на тестова партида</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Ново преброяване</translation>
    </message>
    <message>
        <source>Count its votes and samples as “{grade}”</source>
        <translation>Гласовете и пробите му да се броят за „{grade}“</translation>
    </message>
    <message>
        <source>Counting the votes</source>
        <translation>Преброяване на гласовете</translation>
    </message>
    <message>
        <source>Counting the votes…</source>
        <translation>Преброяване на гласовете…</translation>
    </message>
    <message>
        <source>Counting votes</source>
        <translation>Преброяване на гласовете</translation>
    </message>
    <message>
        <source>Counting was cancelled</source>
        <translation>Преброяването е прекратено</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Брой</translation>
    </message>
    <message numerus="yes">
        <source>Counts add up {n} repeats.</source>
        <translation>
            <numerusform>Бройките са сбор от {n} повторение.</numerusform>
            <numerusform>Бройките са сбор от {n} повторения.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counts are scaled to the incoming mix.</source>
        <translation>Бройките са преизчислени към входящия състав.</translation>
    </message>
    <message>
        <source>Counts must be a table of whole numbers, zero or more.</source>
        <translation>Бройките трябва да са таблица от цели неотрицателни числа.</translation>
    </message>
    <message>
        <source>Create the example</source>
        <translation>Създаване на примера</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Критерий</translation>
    </message>
    <message>
        <source>Criterion by subset size</source>
        <translation>Критерий по размер на набора</translation>
    </message>
    <message>
        <source>Criterion Φ</source>
        <translation>Критерий Φ</translation>
    </message>
    <message>
        <source>Criterion, %</source>
        <translation>Критерий, %</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>Крос-валидация</translation>
    </message>
    <message>
        <source>Cross-validate the classifier and show its matrix</source>
        <translation>Крос-валидация на класификатора и показване на матрицата му</translation>
    </message>
    <message>
        <source>Cross-validated accuracy</source>
        <translation>Точност при крос-валидация</translation>
    </message>
    <message>
        <source>Cross-validated, without your values</source>
        <translation>Крос-валидация без вашите стойности</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>Крос-валидация</translation>
    </message>
    <message>
        <source>Cross-validating…</source>
        <translation>Крос-валидация…</translation>
    </message>
    <message>
        <source>Cross-validation needs at least 2 folds and 1 repeat.</source>
        <translation>Крос-валидацията изисква поне 2 блока и 1 повторение.</translation>
    </message>
    <message>
        <source>Cross-validation needs at least two graded samples.</source>
        <translation>Крос-валидацията изисква поне две оценени проби.</translation>
    </message>
    <message>
        <source>Cultivar {number}</source>
        <translation>Сорт {number}</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Крива</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Криви</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Разделяне</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тъмно</translation>
    </message>
    <message>
        <source>Dark and white</source>
        <translation>Тъмно и бяло</translation>
    </message>
    <message>
        <source>Data bits, parity, stop bits</source>
        <translation>Битове данни, четност, стоп битове</translation>
    </message>
    <message>
        <source>Data state</source>
        <translation>Състояние на данните</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Десетичен знак</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Дърво на решенията</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Определение</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>Закъснение (ms)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Изтриване</translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation>Изтриване на експеримент</translation>
    </message>
    <message>
        <source>Delete a search</source>
        <translation>Изтриване на търсене</translation>
    </message>
    <message>
        <source>Delete the column {column}</source>
        <translation>Изтриване на колоната {column}</translation>
    </message>
    <message>
        <source>Delete the round</source>
        <translation>Изтриване на кръга</translation>
    </message>
    <message>
        <source>Delete the search</source>
        <translation>Изтриване на търсенето</translation>
    </message>
    <message>
        <source>Delete the selected samples</source>
        <translation>Изтриване на избраните проби</translation>
    </message>
    <message>
        <source>Delete this column</source>
        <translation>Изтриване на колоната</translation>
    </message>
    <message numerus="yes">
        <source>Delete {n} samples</source>
        <translation>
            <numerusform>Изтриване на {n} проба</numerusform>
            <numerusform>Изтриване на {n} проби</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted the column {column}.</source>
        <translation>Колоната {column} е изтрита.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted {n} samples.</source>
        <translation>
            <numerusform>Изтрита е {n} проба.</numerusform>
            <numerusform>Изтрити са {n} проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Схема</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Device id</source>
        <translation>ID на устройството</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разлика</translation>
    </message>
    <message>
        <source>Difference: {value} (95% interval {low} to {high}; {p}).</source>
        <translation>Разлика: {value} (95% интервал от {low} до {high}; {p}).</translation>
    </message>
    <message>
        <source>Difference: {value} points (95% interval {low} to {high}; {p}).</source>
        <translation>Разлика: {value} пункта (95% интервал от {low} до {high}; {p}).</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отхвърляне</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Прекъсване</translation>
    </message>
    <message>
        <source>Discrete input</source>
        <translation>Дискретен вход</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скриване</translation>
    </message>
    <message>
        <source>Disputed samples</source>
        <translation>Спорни проби</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Спорове</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>Разстояние (m)</translation>
    </message>
    <message>
        <source>Distance alone</source>
        <translation>Само разстояние</translation>
    </message>
    <message>
        <source>Distance over the grade&apos;s spread</source>
        <translation>Разстояние спрямо разсейването на класа</translation>
    </message>
    <message>
        <source>Distribution by grade</source>
        <translation>Разпределение по класове</translation>
    </message>
    <message>
        <source>Distribution by grade, with ε</source>
        <translation>Разпределение по класове, с ε</translation>
    </message>
    <message>
        <source>Do not count them</source>
        <translation>Да не се броят</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Double-click a name or a definition to change it.</source>
        <translation>Щракнете двукратно върху име или определение за промяна.</translation>
    </message>
    <message>
        <source>Double-click a name or a rating to change it. A rating of 0 leaves the expert out.</source>
        <translation>Щракнете двукратно върху име или рейтинг за промяна. Рейтинг 0 изключва експерта.</translation>
    </message>
    <message>
        <source>Double-click to change it. 0 leaves the part out.</source>
        <translation>Щракнете двукратно за промяна. 0 изключва съставката.</translation>
    </message>
    <message>
        <source>Doubtful cells</source>
        <translation>Съмнителни клетки</translation>
    </message>
    <message>
        <source>Downgrading</source>
        <translation>Занижаване</translation>
    </message>
    <message>
        <source>Downgrading: better into worse</source>
        <translation>Занижаване: по-добри в по-лош клас</translation>
    </message>
    <message>
        <source>Drag a band, or type ε.</source>
        <translation>Плъзнете ивица или въведете ε.</translation>
    </message>
    <message>
        <source>Drag to select, with Shift to add. The wheel or + and − zoom; the arrow keys pan.</source>
        <translation>Плъзнете за избор, с Shift – за добавяне. Колелцето или + и − мащабират, а стрелките преместват.</translation>
    </message>
    <message>
        <source>Draws subsets at random, and learns which features give a large separation Φ.</source>
        <translation>Тегли случайни набори и научава кои признаци дават голяма разделимост Φ.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Дрейф</translation>
    </message>
    <message>
        <source>Drift from training since object {number}: {channels}. Pass the check piece to tell the sensors from the product.</source>
        <translation>Дрейф спрямо обучението от обект {number} нататък: {channels}. Пуснете контролния образец, за да разберете дали причината е в сензорите, или в продукта.</translation>
    </message>
    <message>
        <source>Drift is unknown: imported votes do not tell when they were given.</source>
        <translation>Дрейфът е неизвестен: за импортираните гласове не се знае кога са дадени.</translation>
    </message>
    <message>
        <source>Drift shows from {count} votes given in the Grade tab on samples that others graded too, or that have a reference.</source>
        <translation>Дрейфът се вижда след {count} гласа, дадени в раздела „Оценяване“ за проби, оценени и от други или имащи еталон.</translation>
    </message>
    <message>
        <source>Drift, %</source>
        <translation>Дрейф, %</translation>
    </message>
    <message>
        <source>Drop a folder of pictures here</source>
        <translation>Пуснете папка със снимки тук</translation>
    </message>
    <message>
        <source>Drop a table here</source>
        <translation>Пуснете таблица тук</translation>
    </message>
    <message>
        <source>Drop a table or a folder of pictures here, or type the samples in.</source>
        <translation>Пуснете тук таблица или папка със снимки или въведете пробите ръчно.</translation>
    </message>
    <message>
        <source>Drop a table, a folder of pictures or a project here</source>
        <translation>Пуснете тук таблица, папка със снимки или проект</translation>
    </message>
    <message>
        <source>Drop one file or folder at a time.</source>
        <translation>Пускайте по един файл или папка.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Премахнат</translation>
    </message>
    <message>
        <source>Dropped a stray question mark before {name}.</source>
        <translation>Премахнат е излишен въпросителен знак пред {name}.</translation>
    </message>
    <message>
        <source>Dropping features</source>
        <translation>Премахване на признаци</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Пробен ход</translation>
    </message>
    <message>
        <source>Dry run: gates safe</source>
        <translation>Пробен ход: неактивни клапи</translation>
    </message>
    <message>
        <source>Each attribute is scored against the grades that the models learned.</source>
        <translation>Всеки показател е проверен спрямо класовете, по които са обучени моделите.</translation>
    </message>
    <message>
        <source>Each bar is the share of that grade&apos;s samples that lie within ε of this one. Features that are off or have no weight are left out.</source>
        <translation>Всеки стълб е делът на пробите от класа, които са в рамките на ε от тази. Изключените признаци и тези без тегло са пропуснати.</translation>
    </message>
    <message>
        <source>Each channel needs a name of its own.</source>
        <translation>Всеки канал трябва да има собствено име.</translation>
    </message>
    <message>
        <source>Each expert is scored against the consensus of the others, so read their row beside the leader&apos;s hollow dot, which has the same truth.</source>
        <translation>Всеки експерт е проверен спрямо консенсуса на останалите, затова сравнявайте реда му с кухата точка на лидера, проверен по същия начин.</translation>
    </message>
    <message>
        <source>Each expert&apos;s weighted sum, wherever they scored every part.</source>
        <translation>Претеглената сума на всеки експерт, когато е оценил всички съставки.</translation>
    </message>
    <message>
        <source>Each feature from 0 to 1</source>
        <translation>Всеки признак от 0 до 1</translation>
    </message>
    <message>
        <source>Each feature&apos;s moving average against training. The dashed lines raise the alarm.</source>
        <translation>Плъзгащата средна на всеки признак спрямо обучението. Прекъснатите линии задействат аларма.</translation>
    </message>
    <message>
        <source>Each fold chose its own subset and size ({sizes}) without the samples that scored it.</source>
        <translation>Във всеки блок наборът и размерът ({sizes}) са избрани без пробите за проверка.</translation>
    </message>
    <message>
        <source>Each fold chose its own subset. A size picked by eye is a little optimistic.</source>
        <translation>Във всеки блок е избран отделен набор. Размер, избран на око, е леко оптимистичен.</translation>
    </message>
    <message>
        <source>Each grade against each later one, on the four cells that they share.</source>
        <translation>Всеки клас срещу всеки следващ, по четирите им общи клетки.</translation>
    </message>
    <message>
        <source>Each line of the map needs a name of its own.</source>
        <translation>Всеки ред от картата трябва да има собствено име.</translation>
    </message>
    <message>
        <source>Each of its rows gets a grade and a confidence.</source>
        <translation>Всеки неин ред получава клас и увереност.</translation>
    </message>
    <message>
        <source>Each picture gets a grade and a confidence.</source>
        <translation>Всяка снимка получава клас и увереност.</translation>
    </message>
    <message>
        <source>Each point is scored on samples that its subset&apos;s choice never saw; the band is its 95% interval. Click, drag or use the arrow keys to try another size.</source>
        <translation>Всяка точка е проверена с проби, които не са участвали в избора на набора; ивицата е 95% интервал. За друг размер щракнете, плъзнете или използвайте стрелките.</translation>
    </message>
    <message>
        <source>Each rule&apos;s scores: the highest wins</source>
        <translation>Оценки по всяко правило: печели най-високата</translation>
    </message>
    <message>
        <source>Each sample is graded by the votes of all the others. It is optimistic: ε and the weights were chosen on all samples, and copies of a sample still vote.</source>
        <translation>Всяка проба се оценява по гласовете на всички други (leave-one-out). Това е оптимистично: ε и теглата са избрани по всички проби, а копията на пробата също гласуват.</translation>
    </message>
    <message>
        <source>Each vote weighs as much as its expert&apos;s rating.</source>
        <translation>Всеки глас тежи колкото рейтинга на експерта.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Граници</translation>
    </message>
    <message>
        <source>Edit {column}</source>
        <translation>Редактиране на {column}</translation>
    </message>
    <message>
        <source>Effectiveness at least, %</source>
        <translation>Ефективност поне, %</translation>
    </message>
    <message>
        <source>Effectiveness by decisions</source>
        <translation>Ефективност по решения</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Празен</translation>
    </message>
    <message>
        <source>Empty cells count as zero.</source>
        <translation>Празните клетки се броят за нула.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>End now. What is on the belt goes to the safe gate.</source>
        <translation>Незабавен край. Обектите на лентата отиват към безопасната клапа.</translation>
    </message>
    <message>
        <source>End the lot when what is on the belt has been sorted.</source>
        <translation>Край на партидата, след като обектите на лентата се сортират.</translation>
    </message>
    <message>
        <source>End the lot {name}</source>
        <translation>Край на партидата {name}</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Край</translation>
    </message>
    <message>
        <source>Ended by a fault. {cause}</source>
        <translation>Прекратена поради неизправност. {cause}</translation>
    </message>
    <message>
        <source>Ending the lot…</source>
        <translation>Завършване на партидата…</translation>
    </message>
    <message>
        <source>Enter costs</source>
        <translation>Въвеждане на цени</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Грешка</translation>
    </message>
    <message>
        <source>Error-correcting (depends on row order)</source>
        <translation>С корекция на грешките (зависят от реда)</translation>
    </message>
    <message>
        <source>Errors as found and as left</source>
        <translation>Грешки преди и след настройката</translation>
    </message>
    <message>
        <source>Every cell was read as it stands.</source>
        <translation>Всички клетки са прочетени без промяна.</translation>
    </message>
    <message>
        <source>Every change is saved in {file}</source>
        <translation>Всяка промяна се запазва в {file}</translation>
    </message>
    <message>
        <source>Every count in the matrix is zero.</source>
        <translation>Всички бройки в матрицата са нула.</translation>
    </message>
    <message>
        <source>Every feature that varies is switched off. Switch one on.</source>
        <translation>Всички вариращи признаци са изключени. Включете поне един.</translation>
    </message>
    <message>
        <source>Every file has its sample.</source>
        <translation>Всеки файл има своя проба.</translation>
    </message>
    <message>
        <source>Every gate stays safe until both are ready.</source>
        <translation>Клапите остават неактивни, докато и двете не са готови.</translation>
    </message>
    <message>
        <source>Every graded sample is “{grade}”. Training needs at least two grades.</source>
        <translation>Всички оценени проби са „{grade}“. За обучение са нужни поне два класа.</translation>
    </message>
    <message>
        <source>Every picture is measured already.</source>
        <translation>Всички снимки вече са измерени.</translation>
    </message>
    <message>
        <source>Every sample pulls towards its own grade: the nearer and surer, the harder.</source>
        <translation>Всяка проба привлича към своя клас: колкото е по-близка и по-сигурна, толкова по-силно.</translation>
    </message>
    <message>
        <source>Every subset holds the selected features</source>
        <translation>Всеки набор съдържа избраните признаци</translation>
    </message>
    <message>
        <source>Every tested sample is “{grade}”.</source>
        <translation>Всички тествани проби са „{grade}“.</translation>
    </message>
    <message>
        <source>Every usable feature is banned. Allow at least one.</source>
        <translation>Всички използваеми признаци са забранени. Разрешете поне един.</translation>
    </message>
    <message>
        <source>Every vote needs one sample, one expert and one grade.</source>
        <translation>Всеки глас изисква една проба, един експерт и един клас.</translation>
    </message>
    <message>
        <source>Every ε and weight is learned anew in each fold, from the other folds alone.</source>
        <translation>Всяко ε и тегло се определя наново за всеки блок, само по другите блокове.</translation>
    </message>
    <message>
        <source>Exact (A2)</source>
        <translation>Точен (A2)</translation>
    </message>
    <message>
        <source>Example picture</source>
        <translation>Примерна снимка</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Работна книга на Excel</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Експерт</translation>
    </message>
    <message>
        <source>Expert by expert</source>
        <translation>Експерт с експерт</translation>
    </message>
    <message>
        <source>Expert&apos;s name</source>
        <translation>Име на експерт</translation>
    </message>
    <message>
        <source>Expert&apos;s votes</source>
        <translation>Гласове на експерт</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Експерти</translation>
    </message>
    <message>
        <source>Experts need samples and a scale of grades.</source>
        <translation>На експертите са нужни проби и скала с класове.</translation>
    </message>
    <message>
        <source>Experts&apos; notes</source>
        <translation>Бележки на експертите</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Изтича</translation>
    </message>
    <message>
        <source>Export &amp;votes…</source>
        <translation>Експорт на &amp;гласове…</translation>
    </message>
    <message>
        <source>Export objects…</source>
        <translation>Експорт на обекти…</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Експорт на таблица</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>Експорт на таблицата…</translation>
    </message>
    <message>
        <source>Extra trees</source>
        <translation>Extra Trees</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Множител</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Не отговаря</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Фалшиви аларми</translation>
    </message>
    <message>
        <source>False alarms at most, %</source>
        <translation>Фалшиви аларми до, %</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Признак</translation>
    </message>
    <message>
        <source>Feature number {feature} holds an infinite value, or one beyond 1e150. Correct it or leave it empty.</source>
        <translation>Признак номер {feature} съдържа безкрайна стойност или стойност над 1e150. Поправете я или я оставете празна.</translation>
    </message>
    <message>
        <source>Feature: a category</source>
        <translation>Признак: категория</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Признаци</translation>
    </message>
    <message>
        <source>Features are held against training, and the check piece against its calibration. The red lines raise the alarm.</source>
        <translation>Признаците се сравняват с обучението, а контролният образец – с калибрирането си. Червените линии задействат аларма.</translation>
    </message>
    <message>
        <source>Features by subset size</source>
        <translation>Признаци по размер на набора</translation>
    </message>
    <message>
        <source>Features from channels</source>
        <translation>Признаци от канали</translation>
    </message>
    <message>
        <source>Features helped to form these grades, so they would flatter any classifier that is scored against them. The project&apos;s consensus rests on votes alone.</source>
        <translation>Тези класове са получени с помощта на признаците и биха надценили всеки класификатор, проверен спрямо тях. Консенсусът на проекта се основава само на гласовете.</translation>
    </message>
    <message>
        <source>Features in a set (0 finds the best)</source>
        <translation>Признаци в набор (0 – автоматично)</translation>
    </message>
    <message>
        <source>Features in the order of dropping</source>
        <translation>Признаци по реда на премахване</translation>
    </message>
    <message>
        <source>Features left</source>
        <translation>Оставащи признаци</translation>
    </message>
    <message>
        <source>Features that are good alone often repeat one another. Press Search to find how few are enough together.</source>
        <translation>Признаци, добри поотделно, често се дублират. Натиснете „Търсене“, за да видите колко от тях стигат заедно.</translation>
    </message>
    <message>
        <source>Fewer than half of the rows are distinct, so equal rows were taken as natural and not kept in the same fold.</source>
        <translation>По-малко от половината редове са различни, затова еднаквите са приети за естествени и не са събрани в един блок.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Име на файл</translation>
    </message>
    <message>
        <source>Fill in “{name}” first.</source>
        <translation>Първо попълнете „{name}“.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Филтър</translation>
    </message>
    <message>
        <source>Find text, or filter: mass &gt; 150</source>
        <translation>Текст или филтър: маса &gt; 150</translation>
    </message>
    <message>
        <source>Finding the consensus</source>
        <translation>Изчисляване на консенсуса</translation>
    </message>
    <message>
        <source>Finding the disputes</source>
        <translation>Търсене на спорове</translation>
    </message>
    <message>
        <source>Finding your samples</source>
        <translation>Търсене на вашите проби</translation>
    </message>
    <message>
        <source>Finds the subset of each size with the largest separation Φ.</source>
        <translation>Намира за всеки размер набора с най-голяма разделимост Φ.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Край</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Завършена.</translation>
    </message>
    <message>
        <source>Firing gate {gate}</source>
        <translation>Задействане на клапа {gate}</translation>
    </message>
    <message>
        <source>Firm, well shaped and mostly red, with slight blemishes at most.</source>
        <translation>Твърди, добре оформени и предимно червени, най-много с леки дефекти.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Първи</translation>
    </message>
    <message>
        <source>First matrix</source>
        <translation>Първа матрица</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Капа на Флайс</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Folder for the station files</source>
        <translation>Папка за файловете на станциите</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Блокове</translation>
    </message>
    <message>
        <source>Folds and seed</source>
        <translation>Блокове и начално число</translation>
    </message>
    <message>
        <source>Folds that chose it</source>
        <translation>Блокове, в които е избран</translation>
    </message>
    <message>
        <source>Folds that chose it: {times} of {folds}.</source>
        <translation>Блокове, в които е избран: {times} от {folds}.</translation>
    </message>
    <message>
        <source>For all attributes</source>
        <translation>За всички показатели</translation>
    </message>
    <message>
        <source>For its spread, “{feature}” has the widest ε.</source>
        <translation>„{feature}“ има най-широко ε спрямо разсейването си.</translation>
    </message>
    <message>
        <source>Force in</source>
        <translation>Включи</translation>
    </message>
    <message>
        <source>Forced in</source>
        <translation>Задължителен</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Добавяне</translation>
    </message>
    <message>
        <source>Forward and backward search may take steps back</source>
        <translation>Стъпки назад при добавяне и отстраняване</translation>
    </message>
    <message>
        <source>Forward, by cost</source>
        <translation>Добавяне, по цена</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Установено</translation>
    </message>
    <message>
        <source>Found no header, so the columns are numbered.</source>
        <translation>Не е открит заглавен ред, затова колоните са номерирани.</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>От файл…</translation>
    </message>
    <message>
        <source>From experts&apos; grades to a classifier that you can defend.</source>
        <translation>От оценките на експертите до класификатор, който можете да защитите.</translation>
    </message>
    <message>
        <source>From reading a measurement to sending its gate: 99% take no longer. The median is {median} ms and the longest {longest} ms.</source>
        <translation>От прочитането на измерване до командата към клапата: 99% не отнемат повече. Медианата е {median} ms, а максимумът – {longest} ms.</translation>
    </message>
    <message>
        <source>From the clearest sample</source>
        <translation>От най-типичната проба</translation>
    </message>
    <message>
        <source>From {low} to {high}; by default {default}.</source>
        <translation>От {low} до {high}; по подразбиране {default}.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Усилване</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Клапа</translation>
    </message>
    <message>
        <source>Gate 0 (re-inspect)</source>
        <translation>Клапа 0 (за проверка)</translation>
    </message>
    <message>
        <source>Gate {gate}, {bin}: {objects}</source>
        <translation>Клапа {gate}, {bin}: {objects}</translation>
    </message>
    <message>
        <source>Gate {number}</source>
        <translation>Клапа {number}</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Клапи</translation>
    </message>
    <message>
        <source>Gates armed</source>
        <translation>Клапите са активни</translation>
    </message>
    <message>
        <source>General methods</source>
        <translation>Общи методи</translation>
    </message>
    <message>
        <source>Give a ruling</source>
        <translation>Вземане на решение</translation>
    </message>
    <message>
        <source>Give a table with a row a sample and a column an expert.</source>
        <translation>Подайте таблица с ред за всяка проба и колона за всеки експерт.</translation>
    </message>
    <message>
        <source>Give at least one edge, all between {low} and {high}.</source>
        <translation>Задайте поне една граница; всички трябва да са между {low} и {high}.</translation>
    </message>
    <message>
        <source>Give each feature a cost, to see which sensors are worth buying.</source>
        <translation>Задайте цена на всеки признак, за да видите кои сензори си струват.</translation>
    </message>
    <message>
        <source>Give each sample its own id or, if each row is a vote, name the experts.</source>
        <translation>Дайте на всяка проба собствен ID или, ако всеки ред е глас, посочете експертите.</translation>
    </message>
    <message>
        <source>Give the distance in metres and the speed in metres a second.</source>
        <translation>Въведете разстоянието в метри и скоростта в метри в секунда.</translation>
    </message>
    <message>
        <source>Give the ruling</source>
        <translation>Утвърждаване</translation>
    </message>
    <message>
        <source>Go to the devices</source>
        <translation>Към устройствата</translation>
    </message>
    <message>
        <source>Go to the samples</source>
        <translation>Към пробите</translation>
    </message>
    <message>
        <source>Good parts rejected, of the decisions on good parts.</source>
        <translation>Отхвърлени годни образци от решенията за годни.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>Grade a table</source>
        <translation>Оценка на таблица</translation>
    </message>
    <message>
        <source>Grade a table…</source>
        <translation>Оценка на таблица…</translation>
    </message>
    <message>
        <source>Grade every object, but send all to the safe gate.</source>
        <translation>Всеки обект се оценява, но всички отиват към безопасната клапа.</translation>
    </message>
    <message>
        <source>Grade number {number} has no name.</source>
        <translation>Клас номер {number} няма име.</translation>
    </message>
    <message>
        <source>Grade pictures</source>
        <translation>Оценка на снимки</translation>
    </message>
    <message>
        <source>Grade with a saved &amp;model…</source>
        <translation>Оценка със запазен &amp;модел…</translation>
    </message>
    <message>
        <source>Grade with a saved model…</source>
        <translation>Оценка със запазен модел…</translation>
    </message>
    <message>
        <source>Grade {grade} has a row but no column of that name.</source>
        <translation>Класът {grade} има ред, но няма колона със същото име.</translation>
    </message>
    <message>
        <source>Grade {grade} is named twice.</source>
        <translation>Класът {grade} е посочен два пъти.</translation>
    </message>
    <message>
        <source>GradeStudio model</source>
        <translation>Модел на GradeStudio</translation>
    </message>
    <message>
        <source>GradeStudio project</source>
        <translation>Проект на GradeStudio</translation>
    </message>
    <message>
        <source>Graded samples vote on each feature; the data decides what each is worth.</source>
        <translation>Оценените проби гласуват по всеки признак; теглото му се определя от данните.</translation>
    </message>
    <message>
        <source>Graded samples vote on each feature; the largest mean vote wins.</source>
        <translation>Оценените проби гласуват по всеки признак; печели най-големият среден глас.</translation>
    </message>
    <message>
        <source>Graded samples vote on sets of features at once. For small tables.</source>
        <translation>Оценените проби гласуват по няколко признака наведнъж. За малки таблици.</translation>
    </message>
    <message>
        <source>Grader</source>
        <translation>Оценител</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Класове</translation>
    </message>
    <message>
        <source>Grades must be whole numbers from -1 to {n}.</source>
        <translation>Класовете трябва да са цели числа от -1 до {n}.</translation>
    </message>
    <message>
        <source>Grades that count</source>
        <translation>Отчитани класове</translation>
    </message>
    <message>
        <source>Grades to gates</source>
        <translation>Класове към клапи</translation>
    </message>
    <message>
        <source>Grades, best first</source>
        <translation>Класове, от най-добрия</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Оценяване</translation>
    </message>
    <message>
        <source>Grading methods</source>
        <translation>Методи за окачествяване</translation>
    </message>
    <message>
        <source>Grading report</source>
        <translation>Отчет за окачествяване</translation>
    </message>
    <message>
        <source>Grading {file}</source>
        <translation>Оценяване на {file}</translation>
    </message>
    <message>
        <source>Grey bands are banned.</source>
        <translation>Сивите ивици са забранени.</translation>
    </message>
    <message>
        <source>Grey features are not in this subset, but some folds chose them. Features that measure much the same take turns.</source>
        <translation>Сивите признаци не са в този набор, но са избрани в някои блокове. Признаци, които измерват почти едно и също, се редуват.</translation>
    </message>
    <message>
        <source>Grey zone ±</source>
        <translation>Сива зона ±</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>Guide values</source>
        <translation>Критерии</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>AC1 на Гует</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>AC2 на Гует</translation>
    </message>
    <message>
        <source>Have known references at hand, and press “Calibrate…”.</source>
        <translation>Пригответе известни еталони и натиснете „Калибриране…“.</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Заглавен ред</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>Шестнадесетично</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрита</translation>
    </message>
    <message>
        <source>Hidden reference samples</source>
        <translation>Скрити еталонни проби</translation>
    </message>
    <message>
        <source>Hidden repeats</source>
        <translation>Скрити повторения</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>Скрити неврони</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Горна</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Holding register</source>
        <translation>Holding регистър</translation>
    </message>
    <message>
        <source>How alike the experts rank the samples, from 0 to 1.</source>
        <translation>Доколко еднакво експертите подреждат пробите, от 0 до 1.</translation>
    </message>
    <message>
        <source>How far the feature puts the score of “{given}” ahead of “{rival}”</source>
        <translation>С колко признакът извежда оценката на „{given}“ пред „{rival}“</translation>
    </message>
    <message>
        <source>How many must be measured: the most that any fold&apos;s model needed.</source>
        <translation>Колко трябва да се измерят: най-големият брой, нужен на модел в някой блок.</translation>
    </message>
    <message>
        <source>How much higher the sensors read after each 1,000 objects.</source>
        <translation>С колко нарастват показанията на сензорите след всеки 1000 обекта.</translation>
    </message>
    <message>
        <source>How much the feature&apos;s votes count. It is learned from the data.</source>
        <translation>Колко тежат гласовете на признака. Определя се от данните.</translation>
    </message>
    <message>
        <source>How much worse than the reference, or else the others&apos; mean, they grade.</source>
        <translation>С колко по-ниско оценява спрямо еталона, а без еталон – спрямо средното на другите.</translation>
    </message>
    <message>
        <source>How often each feature was chosen</source>
        <translation>Колко често е избиран всеки признак</translation>
    </message>
    <message>
        <source>How often two trials of one sample get the same grade.</source>
        <translation>Колко често два опита с една проба дават един и същ клас.</translation>
    </message>
    <message>
        <source>How strongly the votes back the grade. It is the sample&apos;s weight in training.</source>
        <translation>Колко силно гласовете подкрепят класа. Това е теглото на пробата при обучение.</translation>
    </message>
    <message>
        <source>How the file is read</source>
        <translation>Как се чете файлът</translation>
    </message>
    <message>
        <source>How to reproduce this</source>
        <translation>Как да се възпроизведе</translation>
    </message>
    <message>
        <source>How to test</source>
        <translation>Начин на тестване</translation>
    </message>
    <message>
        <source>How well this grade is told from all the others.</source>
        <translation>Колко добре този клас се отличава от всички останали.</translation>
    </message>
    <message>
        <source>I will put them in order, best first</source>
        <translation>Ще ги подредя, от най-добрия</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>If known, for the bias</source>
        <translation>Ако е известна, за изместването</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Import a folder of &amp;pictures…</source>
        <translation>Импорт на папка със &amp;снимки…</translation>
    </message>
    <message>
        <source>Import a folder of pictures</source>
        <translation>Импорт на папка със снимки</translation>
    </message>
    <message>
        <source>Import a folder of pictures…</source>
        <translation>Импорт на папка със снимки…</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>Импорт на таблица</translation>
    </message>
    <message>
        <source>Import a table with a column for each expert, or with one vote a row.</source>
        <translation>Импортирайте таблица с колона за всеки експерт или с по един глас на ред.</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>Импорт на таблица…</translation>
    </message>
    <message>
        <source>Import from the clip&amp;board</source>
        <translation>Импорт от &amp;клипборда</translation>
    </message>
    <message>
        <source>Import pictures…</source>
        <translation>Импорт на снимки…</translation>
    </message>
    <message>
        <source>Import votes…</source>
        <translation>Импорт на гласове…</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>Импорт на {file}</translation>
    </message>
    <message>
        <source>Importing {file}</source>
        <translation>Импортиране на {file}</translation>
    </message>
    <message>
        <source>In F, recall counts β times as much as precision.</source>
        <translation>Във F пълнотата тежи β пъти колкото прецизността.</translation>
    </message>
    <message>
        <source>In columns</source>
        <translation>По колони</translation>
    </message>
    <message>
        <source>In no order: {grades}</source>
        <translation>Без подредба: {grades}</translation>
    </message>
    <message>
        <source>In sum they do not favour “{grade}”: its learned bias decides.</source>
        <translation>Общо те не са в полза на „{grade}“: решава наученото отместване на класа.</translation>
    </message>
    <message>
        <source>In the subset</source>
        <translation>В набора</translation>
    </message>
    <message>
        <source>In {file}, {column} may mean any of {names}.</source>
        <translation>В {file} {column} може да означава всяко от: {names}.</translation>
    </message>
    <message>
        <source>In “{column}”, the model never saw {values}, and counts them as missing.</source>
        <translation>В „{column}“ моделът не е срещал {values} и ги брои за липсващи.</translation>
    </message>
    <message>
        <source>Incoming features</source>
        <translation>Входящи признаци</translation>
    </message>
    <message>
        <source>Incoming mix and prices</source>
        <translation>Входящ състав и цени</translation>
    </message>
    <message>
        <source>Incoming, %</source>
        <translation>На входа, %</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Непълна</translation>
    </message>
    <message>
        <source>Input register</source>
        <translation>Входен регистър</translation>
    </message>
    <message>
        <source>Interrupted: the program was killed after {seconds} s, and up to the last second of this lot&apos;s log is missing.</source>
        <translation>Прекъсната: програмата е прекратена след {seconds} s и в дневника на партидата липсва най-много последната секунда.</translation>
    </message>
    <message numerus="yes">
        <source>Into {n} equally full grades</source>
        <translation>
            <numerusform>На {n} клас с равен брой проби</numerusform>
            <numerusform>На {n} класа с равен брой проби</numerusform>
        </translation>
    </message>
    <message>
        <source>It answers with exception {code}.</source>
        <translation>То отговаря с изключение {code}.</translation>
    </message>
    <message>
        <source>It follows from the votes. Change a vote to change it.</source>
        <translation>Получава се от гласовете. За промяна променете глас.</translation>
    </message>
    <message>
        <source>It follows the votes for “{name}”, which stay as given.</source>
        <translation>Получава се от гласовете за „{name}“, които не се променят.</translation>
    </message>
    <message>
        <source>It has no such address. Addresses count from 0, so try one less.</source>
        <translation>То няма такъв адрес. Адресите започват от 0 – опитайте с едно по-малко.</translation>
    </message>
    <message>
        <source>It has no such area. Try input in place of holding registers, or the reverse.</source>
        <translation>То няма такава област. Опитайте с входни вместо holding регистри или обратното.</translation>
    </message>
    <message>
        <source>It is better on {grades}.</source>
        <translation>По-добър е при {grades}.</translation>
    </message>
    <message>
        <source>It is busy.</source>
        <translation>То е заето.</translation>
    </message>
    <message>
        <source>It is not a number.</source>
        <translation>Не е число.</translation>
    </message>
    <message>
        <source>It is worse on {grades}.</source>
        <translation>По-слаб е при {grades}.</translation>
    </message>
    <message numerus="yes">
        <source>It joins {n} samples of the project.</source>
        <translation>
            <numerusform>Допълва {n} проба от проекта.</numerusform>
            <numerusform>Допълва {n} проби от проекта.</numerusform>
        </translation>
    </message>
    <message>
        <source>It learned from pictures, so it can grade a folder of new ones.</source>
        <translation>Моделът е обучен със снимки и може да оцени папка с нови.</translation>
    </message>
    <message>
        <source>It looks for</source>
        <translation>Какво търси</translation>
    </message>
    <message>
        <source>It needs both precision and recall.</source>
        <translation>Нужни са и прецизност, и пълнота.</translation>
    </message>
    <message>
        <source>It refuses to read that many at once.</source>
        <translation>То отказва да прочете толкова наведнъж.</translation>
    </message>
    <message>
        <source>It reports a failure of its own.</source>
        <translation>То съобщава за собствена повреда.</translation>
    </message>
    <message>
        <source>It seeks the best confidences, which can cost a few hits.</source>
        <translation>Тя оптимизира увереностите, което може леко да намали броя на верните прогнози.</translation>
    </message>
    <message>
        <source>It starts from the formula, and counts doubtful samples for less.</source>
        <translation>Тя започва от формулата и дава по-малко тегло на съмнителните проби.</translation>
    </message>
    <message>
        <source>It stays high when one grade dominates.</source>
        <translation>Остава висок, когато преобладава един клас.</translation>
    </message>
    <message>
        <source>It suits panels with gaps.</source>
        <translation>Подходяща е при липсващи гласове.</translation>
    </message>
    <message>
        <source>It types into the Capture view. Several channels are measured in turn.</source>
        <translation>Въвежда в изгледа „Снемане“. Няколко канала се измерват последователно.</translation>
    </message>
    <message>
        <source>It will be valid until {date}.</source>
        <translation>Ще бъде валидно до {date}.</translation>
    </message>
    <message>
        <source>It will take a few seconds.</source>
        <translation>Ще отнеме няколко секунди.</translation>
    </message>
    <message numerus="yes">
        <source>It will take about {n} hours.</source>
        <translation>
            <numerusform>Ще отнеме около {n} час.</numerusform>
            <numerusform>Ще отнеме около {n} часа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will take about {n} minutes.</source>
        <translation>
            <numerusform>Ще отнеме около {n} минута.</numerusform>
            <numerusform>Ще отнеме около {n} минути.</numerusform>
        </translation>
    </message>
    <message>
        <source>It will take under a minute.</source>
        <translation>Ще отнеме под минута.</translation>
    </message>
    <message>
        <source>It would be {file}</source>
        <translation>Очакван файл: {file}</translation>
    </message>
    <message>
        <source>Italian wines</source>
        <translation>Италиански вина</translation>
    </message>
    <message>
        <source>Its confusion matrix</source>
        <translation>Нейната матрица на грешките</translation>
    </message>
    <message>
        <source>Its own grade&apos;s mean vote less the best other, before any removal. Above 0, it became unrecognised only when others had gone.</source>
        <translation>Средният глас на собствения клас минус най-добрия друг, преди премахването. Над 0 пробата е станала неразпозната едва след отпадането на други.</translation>
    </message>
    <message>
        <source>Judged by</source>
        <translation>Оценка с</translation>
    </message>
    <message>
        <source>Judged by {models}, trained without the sample. The models may be the ones who are wrong: regrading is blind, and only the experts&apos; votes change a grade.</source>
        <translation>Според {models}, при обучение без съответната проба. Възможно е да грешат моделите: преоценката е сляпа и само гласовете на експертите променят класа.</translation>
    </message>
    <message>
        <source>Junk and half a line</source>
        <translation>Невалидни данни и непълен ред</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Капа</translation>
    </message>
    <message>
        <source>Kappa with each miss weighted by its steps on the scale.</source>
        <translation>Капа, при която всяка грешка тежи колкото стъпките си по скалата.</translation>
    </message>
    <message>
        <source>Kappa with each miss weighted by the square of its steps on the scale.</source>
        <translation>Капа, при която всяка грешка тежи колкото квадрата на стъпките си по скалата.</translation>
    </message>
    <message>
        <source>Keep it as a run, whose model can be compared, saved and deployed</source>
        <translation>Запазване като експеримент, чийто модел може да се сравнява, запазва и внедрява</translation>
    </message>
    <message>
        <source>Keep the selected vote</source>
        <translation>Запазване на избрания глас</translation>
    </message>
    <message>
        <source>Keep this away from the experts.</source>
        <translation>Не показвайте на експертите.</translation>
    </message>
    <message>
        <source>Keep this feature&apos;s ε through dragging, tuning and resetting</source>
        <translation>ε на този признак се запазва при плъзгане, настройка и връщане</translation>
    </message>
    <message>
        <source>Keep this recipe as a run with a model, to compare and deploy</source>
        <translation>Запазване на рецептата като експеримент с модел, за сравняване и внедряване</translation>
    </message>
    <message>
        <source>Kendall&apos;s W</source>
        <translation>W на Кендал</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Запазен</translation>
    </message>
    <message>
        <source>Kept, but not learned from.</source>
        <translation>Запазва се, но не участва в обучението.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Key: {round}</source>
        <translation>Ключ: {round}</translation>
    </message>
    <message>
        <source>Key…</source>
        <translation>Ключ…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Kind of lot</source>
        <translation>Вид партида</translation>
    </message>
    <message>
        <source>Known against bin</source>
        <translation>Известен клас и контейнер</translation>
    </message>
    <message>
        <source>Known grade</source>
        <translation>Известен клас</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation>Алфа на Крипендорф</translation>
    </message>
    <message>
        <source>Lag (ms)</source>
        <translation>Реакция (ms)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Език</translation>
    </message>
    <message>
        <source>Largest share</source>
        <translation>Най-голям дял</translation>
    </message>
    <message>
        <source>Largest subset</source>
        <translation>Най-голям набор</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Закъснели</translation>
    </message>
    <message>
        <source>Latency, ms</source>
        <translation>Латентност, ms</translation>
    </message>
    <message>
        <source>Later (Space)</source>
        <translation>По-късно (Space)</translation>
    </message>
    <message>
        <source>Later votes are confirmed less often.</source>
        <translation>По-късните гласове се потвърждават по-рядко.</translation>
    </message>
    <message>
        <source>Later votes are confirmed more often.</source>
        <translation>По-късните гласове се потвърждават по-често.</translation>
    </message>
    <message>
        <source>Later votes are stricter.</source>
        <translation>По-късните гласове са по-строги.</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Преднина</translation>
    </message>
    <message>
        <source>Leader on the same</source>
        <translation>Лидерът на същите проби</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Класиране</translation>
    </message>
    <message>
        <source>Learn the consensus</source>
        <translation>Обучение по консенсуса</translation>
    </message>
    <message>
        <source>Learn the reference</source>
        <translation>Обучение по еталона</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Обучен</translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation>Обучение по</translation>
    </message>
    <message>
        <source>Learned, with features</source>
        <translation>Обучен, с признаци</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Крива на обучение</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Скорост на обучение</translation>
    </message>
    <message>
        <source>Learns from the votes how each expert errs, and needs no ratings. Its confidence runs high where experts err alike.</source>
        <translation>Научава от гласовете как греши всеки експерт и не изисква рейтинги. Увереността е завишена, когато експертите грешат еднакво.</translation>
    </message>
    <message>
        <source>Leave the booth (Esc)</source>
        <translation>Изход от кабината (Esc)</translation>
    </message>
    <message>
        <source>Leave this feature&apos;s ε to the program again</source>
        <translation>ε на този признак отново се определя от програмата</translation>
    </message>
    <message numerus="yes">
        <source>Leave {n} cells out</source>
        <translation>
            <numerusform>Пропускане на {n} клетка</numerusform>
            <numerusform>Пропускане на {n} клетки</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave-one-out accuracy if this ε alone changed. The ring marks the best value tried. Click or drag to set ε.</source>
        <translation>Точност при leave-one-out, ако се промени само това ε. Кръгчето е най-добрата изпитана стойност. Щракнете или плъзнете, за да зададете ε.</translation>
    </message>
    <message>
        <source>Leave-one-out confusion matrix</source>
        <translation>Матрица на грешките при leave-one-out</translation>
    </message>
    <message>
        <source>Leave-one-out, optimistic</source>
        <translation>Leave-one-out, оптимистично</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Остават</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Пропуска се</translation>
    </message>
    <message>
        <source>Left out a second table in {cells}. Pick that range to read it.</source>
        <translation>Пропусната е втора таблица в {cells}. Изберете този диапазон, за да я прочетете.</translation>
    </message>
    <message>
        <source>Left out as constant or empty: {names}.</source>
        <translation>Пропуснати като постоянни или празни: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} blank rows (rows {rows}).</source>
        <translation>
            <numerusform>Пропуснат е {n} празен ред (ред {rows}).</numerusform>
            <numerusform>Пропуснати са {n} празни реда (редове {rows}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} rows above the table (rows {rows}), starting with {text}.</source>
        <translation>
            <numerusform>Пропуснат е {n} ред над таблицата (ред {rows}), с начало {text}.</numerusform>
            <numerusform>Пропуснати са {n} реда над таблицата (редове {rows}), с начало {text}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} summaries, notes or repeated headers (rows {rows}), starting with {text}.</source>
        <translation>
            <numerusform>Пропуснат е {n} ред с обобщения, бележки или повторени заглавия (ред {rows}), с начало {text}.</numerusform>
            <numerusform>Пропуснати са {n} реда с обобщения, бележки или повторени заглавия (редове {rows}), с начало {text}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: {cell}</source>
        <translation>Пропуснато: {cell}</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Лифт</translation>
    </message>
    <message>
        <source>Lift one piece off, put it back and measure, {count} times.</source>
        <translation>Вдигнете един обект, поставете го отново и измерете – {count} пъти.</translation>
    </message>
    <message>
        <source>Like WV, but doubt favours the commoner grade.</source>
        <translation>Като WV, но съмнението е в полза на по-честия клас.</translation>
    </message>
    <message>
        <source>Like WV, but nearer grades count for more.</source>
        <translation>Като WV, но по-близките класове тежат повече.</translation>
    </message>
    <message>
        <source>Likely mislabelled</source>
        <translation>Вероятно грешен клас</translation>
    </message>
    <message>
        <source>Likely mislabelled samples</source>
        <translation>Проби с вероятно грешен клас</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Лимит</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Лимити</translation>
    </message>
    <message>
        <source>Limits hold only at this mix. Blank grades share the rest as samples do.</source>
        <translation>Лимитите важат само при този състав. Класовете без стойност си делят остатъка както в пробите.</translation>
    </message>
    <message>
        <source>Linear discriminant</source>
        <translation>Линеен дискриминант</translation>
    </message>
    <message>
        <source>Linear kappa</source>
        <translation>Линейна капа</translation>
    </message>
    <message>
        <source>Lines of JSON</source>
        <translation>Редове с JSON</translation>
    </message>
    <message>
        <source>Lines of label:value</source>
        <translation>Редове етикет:стойност</translation>
    </message>
    <message>
        <source>Lines of numbers (CSV)</source>
        <translation>Редове с числа (CSV)</translation>
    </message>
    <message>
        <source>Lines such as 152.3,71.2. Nothing is sent.</source>
        <translation>Редове като 152.3,71.2. Нищо не се изпраща.</translation>
    </message>
    <message>
        <source>Lines such as mass:152.3 size:71.2, as for the Arduino plotter. Nothing is sent.</source>
        <translation>Редове като mass:152.3 size:71.2, както за плотера на Arduino. Нищо не се изпраща.</translation>
    </message>
    <message>
        <source>Lines with a bad checksum or junk: {bad}; lines lost: {lost}. Check the cable.</source>
        <translation>Редове с грешна контролна сума или невалидни данни: {bad}; загубени редове: {lost}. Проверете кабела.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Списък</translation>
    </message>
    <message>
        <source>Live traces</source>
        <translation>Сигнали на живо</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Заключи</translation>
    </message>
    <message>
        <source>Lock the exposure. Measure with the lens capped, then the white tile.</source>
        <translation>Фиксирайте експозицията. Измерете със закрит обектив, после бялата плочка.</translation>
    </message>
    <message>
        <source>Lock this lot</source>
        <translation>Заключване на партидата</translation>
    </message>
    <message>
        <source>Lock ε of “{feature}”</source>
        <translation>Заключване на ε за „{feature}“</translation>
    </message>
    <message>
        <source>Lock “{lot}”</source>
        <translation>Заключване на „{lot}“</translation>
    </message>
    <message>
        <source>Locked.</source>
        <translation>Заключено.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Дневник</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Логистична регресия</translation>
    </message>
    <message>
        <source>Longer side, at most</source>
        <translation>Дълга страна, до</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Загубена връзка</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Партида</translation>
    </message>
    <message>
        <source>Lot verdict</source>
        <translation>Заключение за партидата</translation>
    </message>
    <message>
        <source>Lot {number}</source>
        <translation>Партида {number}</translation>
    </message>
    <message>
        <source>Lots are in “{name}”</source>
        <translation>Партидите са в „{name}“</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Долна</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Мин.</translation>
    </message>
    <message>
        <source>Lowest recall: “{grade}”</source>
        <translation>Най-ниска пълнота: „{grade}“</translation>
    </message>
    <message>
        <source>Macro average</source>
        <translation>Макросредно</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Мнозинство</translation>
    </message>
    <message>
        <source>Make this the limit</source>
        <translation>Задаване като лимит</translation>
    </message>
    <message>
        <source>Making folds</source>
        <translation>Разделяне на блокове</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Ръководство</translation>
    </message>
    <message>
        <source>Many decision trees vote. It finds features that only matter together.</source>
        <translation>Гласуват много дървета на решенията. Открива признаци, важни само в съчетание.</translation>
    </message>
    <message>
        <source>Map a removed grade</source>
        <translation>Заместване на премахнат клас</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>Гранично</translation>
    </message>
    <message>
        <source>Mass, kg</source>
        <translation>Маса, kg</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Съвпадат</translation>
    </message>
    <message>
        <source>Matched, %</source>
        <translation>Съвпадат, %</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Съвпадения</translation>
    </message>
    <message>
        <source>Matches no sample</source>
        <translation>Няма такава проба</translation>
    </message>
    <message>
        <source>Matching the samples</source>
        <translation>Съпоставяне на пробите</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Матрица</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Средно</translation>
    </message>
    <message>
        <source>Mean less true value.</source>
        <translation>Средната минус действителната стойност.</translation>
    </message>
    <message>
        <source>Mean of the experts</source>
        <translation>Среден бал</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Среден ранг</translation>
    </message>
    <message>
        <source>Mean spectrum of each grade</source>
        <translation>Среден спектър на всеки клас</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Means over repeats.</source>
        <translation>Средни от повторенията.</translation>
    </message>
    <message>
        <source>Measure a sample while grading</source>
        <translation>Измерване на проба при оценяване</translation>
    </message>
    <message>
        <source>Measure a second, different reference for {name}.</source>
        <translation>Измерете втори, различен еталон за {name}.</translation>
    </message>
    <message>
        <source>Measure colour, size, shape and texture</source>
        <translation>Измерване на цвят, размер, форма и текстура</translation>
    </message>
    <message>
        <source>Measure dark</source>
        <translation>Измерване на тъмно</translation>
    </message>
    <message>
        <source>Measure each piece as it is graded</source>
        <translation>Измерване на всеки обект при оценяване</translation>
    </message>
    <message>
        <source>Measure now (F4)</source>
        <translation>Измерване (F4)</translation>
    </message>
    <message>
        <source>Measure one pass</source>
        <translation>Едно измерване</translation>
    </message>
    <message>
        <source>Measure reference</source>
        <translation>Измерване на еталон</translation>
    </message>
    <message>
        <source>Measure the check piece</source>
        <translation>Измерване на образеца</translation>
    </message>
    <message>
        <source>Measure the features</source>
        <translation>Оценяване на признаците</translation>
    </message>
    <message>
        <source>Measure the passes</source>
        <translation>Серия измервания</translation>
    </message>
    <message>
        <source>Measure the pictures</source>
        <translation>Измерване на снимките</translation>
    </message>
    <message>
        <source>Measure the piece with {name}.</source>
        <translation>Измерете обекта с {name}.</translation>
    </message>
    <message>
        <source>Measure three or more references that bracket the limits between grades.</source>
        <translation>Измерете три или повече еталона, обхващащи границите между класовете.</translation>
    </message>
    <message>
        <source>Measure white</source>
        <translation>Измерване на бяло</translation>
    </message>
    <message>
        <source>Measure with nothing in place, then a reference above your largest piece.</source>
        <translation>Измерете без товар, после еталон, по-голям от най-големия ви обект.</translation>
    </message>
    <message>
        <source>Measure zero</source>
        <translation>Измерване на нула</translation>
    </message>
    <message numerus="yes">
        <source>Measured {n} pictures.</source>
        <translation>
            <numerusform>Измерена е {n} снимка.</numerusform>
            <numerusform>Измерени са {n} снимки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring agreement</source>
        <translation>Измерване на съгласуваността</translation>
    </message>
    <message>
        <source>Measuring the features</source>
        <translation>Оценяване на признаците</translation>
    </message>
    <message>
        <source>Measuring the pictures</source>
        <translation>Измерване на снимките</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Median of the experts</source>
        <translation>Медианен бал</translation>
    </message>
    <message>
        <source>Merge for analysis</source>
        <translation>Обединяване</translation>
    </message>
    <message>
        <source>Merge grades</source>
        <translation>Обединяване на класове</translation>
    </message>
    <message>
        <source>Merge station files</source>
        <translation>Обединяване на файлове от станции</translation>
    </message>
    <message>
        <source>Merge station files…</source>
        <translation>Обединяване от станции…</translation>
    </message>
    <message numerus="yes">
        <source>Merge {n} station files</source>
        <translation>
            <numerusform>Обединяване на {n} файл от станция</numerusform>
            <numerusform>Обединяване на {n} файла от станции</numerusform>
        </translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Обединяване</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Methods of consensus</source>
        <translation>Методи за консенсус</translation>
    </message>
    <message>
        <source>Micro average</source>
        <translation>Микросредно</translation>
    </message>
    <message>
        <source>Mislabelled</source>
        <translation>Съмнителни</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Пропуски</translation>
    </message>
    <message>
        <source>Misses at most, %</source>
        <translation>Пропуски до, %</translation>
    </message>
    <message>
        <source>Modbus RTU</source>
        <translation>Modbus RTU</translation>
    </message>
    <message>
        <source>Modbus map</source>
        <translation>Карта на Modbus</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модел</translation>
    </message>
    <message>
        <source>Model&apos;s SHA-256</source>
        <translation>SHA-256 на модела</translation>
    </message>
    <message>
        <source>Model: {model}. {expert}: {right}. Votes: {count}.</source>
        <translation>Модел: {model}. {expert}: {right}. Гласове: {count}.</translation>
    </message>
    <message>
        <source>Models had been tried on this lot before it was locked.</source>
        <translation>Върху тази партида са изпитвани модели преди заключването ѝ.</translation>
    </message>
    <message>
        <source>More grading would hardly help this classifier: the curve has levelled off.</source>
        <translation>Още оценени проби едва ли ще помогнат на този класификатор: кривата се е изравнила.</translation>
    </message>
    <message>
        <source>More grading would probably help: the curve is still rising.</source>
        <translation>Още оценени проби вероятно ще помогнат: кривата продължава да расте.</translation>
    </message>
    <message>
        <source>More than {limit} cells of column “{column}” are no scores of its range, such as “{value}” in row {row}. Check the range and the column&apos;s role.</source>
        <translation>Над {limit} клетки в колона „{column}“ не са балове от обхвата ѝ, например „{value}“ в ред {row}. Проверете обхвата и ролята на колоната.</translation>
    </message>
    <message>
        <source>Most alike graded samples</source>
        <translation>Най-сходни оценени проби</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Име</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s sorters: {names}.</source>
        <translation>Посочете един от сортировачите на проекта: {names}.</translation>
    </message>
    <message>
        <source>Name the attributes either in one column or in the headers, not both.</source>
        <translation>Посочете показателите или в една колона, или в заглавията, но не и двете.</translation>
    </message>
    <message>
        <source>Name what the gauge measures, with its unit: diameter (mm).</source>
        <translation>Посочете какво измерва уредът и в каква единица: диаметър (mm).</translation>
    </message>
    <message>
        <source>Names the sample. Tables are joined on it.</source>
        <translation>Обозначава пробата. По него се свързват таблиците.</translation>
    </message>
    <message>
        <source>Nearer the top left is better. The dotted line is chance.</source>
        <translation>По-добре е горе вляво. Пунктирът е случайният избор.</translation>
    </message>
    <message>
        <source>Nearer the top right is better. The dotted line is the grade&apos;s share.</source>
        <translation>По-добре е горе вдясно. Пунктирът е делът на класа.</translation>
    </message>
    <message>
        <source>Nearest grade mean</source>
        <translation>Най-близък центроид</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Най-близки съседи</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Съседи</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>Невронна мрежа</translation>
    </message>
    <message>
        <source>New grade</source>
        <translation>Нов клас</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Нов проект</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Нов проект…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Напред</translation>
    </message>
    <message>
        <source>Next (→)</source>
        <translation>Напред (→)</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Не</translation>
    </message>
    <message>
        <source>No alarm was raised.</source>
        <translation>Не е имало аларми.</translation>
    </message>
    <message>
        <source>No backup was made. {cause}</source>
        <translation>Не е създадено резервно копие. {cause}</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>Още няма резервни копия</translation>
    </message>
    <message>
        <source>No check piece has verified the adjustment.</source>
        <translation>Настройката не е проверена с контролен образец.</translation>
    </message>
    <message>
        <source>No classifier is clearly better than the baseline, so none can question a grade.</source>
        <translation>Нито един класификатор не е явно по-добър от базовия, затова никой не може да оспори клас.</translation>
    </message>
    <message>
        <source>No clear drift over time.</source>
        <translation>Няма явен дрейф във времето.</translation>
    </message>
    <message>
        <source>No column is the grade, so the samples start ungraded.</source>
        <translation>Няма колона с клас, затова пробите ще са неоценени.</translation>
    </message>
    <message>
        <source>No column names the lots. Import one as a group or a note.</source>
        <translation>Няма колона с партиди. Импортирайте такава като група или бележка.</translation>
    </message>
    <message>
        <source>No connected device fills a feature.</source>
        <translation>Нито едно свързано устройство не попълва признак.</translation>
    </message>
    <message>
        <source>No device has been calibrated yet.</source>
        <translation>Още няма калибрирано устройство.</translation>
    </message>
    <message>
        <source>No device is connected</source>
        <translation>Няма свързано устройство</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Още няма устройства</translation>
    </message>
    <message>
        <source>No dispute is open.</source>
        <translation>Няма открити спорове.</translation>
    </message>
    <message>
        <source>No disputes</source>
        <translation>Няма спорове</translation>
    </message>
    <message>
        <source>No expert clearly stands out from the panel.</source>
        <translation>Нито един експерт не се откроява явно от комисията.</translation>
    </message>
    <message>
        <source>No expert tells any two samples apart.</source>
        <translation>Нито един експерт не различава които и да е две проби.</translation>
    </message>
    <message>
        <source>No feature can be spared: {right} right.</source>
        <translation>Няма излишен признак: {right} верни.</translation>
    </message>
    <message>
        <source>No feature can be used: each is empty or the same in all samples.</source>
        <translation>Няма използваем признак: всеки е празен или еднакъв във всички проби.</translation>
    </message>
    <message>
        <source>No feature in use has an ε.</source>
        <translation>Нито един използван признак няма ε.</translation>
    </message>
    <message>
        <source>No file is named after a sample. Add --add to make new samples.</source>
        <translation>Няма файл с име на проба. Добавете --add, за да създадете нови проби.</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>Без клас</translation>
    </message>
    <message>
        <source>No grade has the key {key}.</source>
        <translation>Няма клас с клавиш {key}.</translation>
    </message>
    <message>
        <source>No grade is worse than “{grade}”, so it needs no limit.</source>
        <translation>Няма клас, по-лош от „{grade}“, затова лимит не е нужен.</translation>
    </message>
    <message>
        <source>No grade matches “{text}”.</source>
        <translation>Няма клас, отговарящ на „{text}“.</translation>
    </message>
    <message>
        <source>No graded sample has a reference.</source>
        <translation>Нито една оценена проба няма еталон.</translation>
    </message>
    <message>
        <source>No graded sample has a value of this feature, so it cannot vote.</source>
        <translation>Нито една оценена проба няма стойност за този признак, затова той не гласува.</translation>
    </message>
    <message>
        <source>No graded sample votes for it, so this grade is unsupported.</source>
        <translation>Нито една оценена проба не гласува за нея, затова този клас е без подкрепа.</translation>
    </message>
    <message>
        <source>No grades yet</source>
        <translation>Още няма класове</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Без заглавен ред</translation>
    </message>
    <message>
        <source>No id of the table is in the project, so all its samples are new. The table&apos;s first is {new}; the project&apos;s is {old}.</source>
        <translation>Нито един ID от таблицата не е в проекта, затова всичките ѝ проби са нови. Първият в таблицата е {new}, а в проекта – {old}.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без ограничение</translation>
    </message>
    <message>
        <source>No lot has been sorted yet</source>
        <translation>Още няма сортирана партида</translation>
    </message>
    <message>
        <source>No lot has been sorted yet.</source>
        <translation>Още няма сортирана партида.</translation>
    </message>
    <message>
        <source>No matrix was found. Give a row of counts for each true grade, best grade first.</source>
        <translation>Не е открита матрица. Въведете ред с бройки за всеки действителен клас, от най-добрия.</translation>
    </message>
    <message>
        <source>No more of your votes are needed for now.</source>
        <translation>Засега не са нужни повече ваши гласове.</translation>
    </message>
    <message>
        <source>No object has reached a gate.</source>
        <translation>Нито един обект не е стигнал до клапа.</translation>
    </message>
    <message>
        <source>No picture lies in a subfolder, whose name would be its grade.</source>
        <translation>Няма снимка в подпапка, чието име да е класът ѝ.</translation>
    </message>
    <message>
        <source>No reference, other expert or repeat bears on this expert&apos;s votes.</source>
        <translation>Няма еталон, друг експерт или повторение за проверка на гласовете на този експерт.</translation>
    </message>
    <message>
        <source>No row has a grade in both {actual} and {predicted}.</source>
        <translation>Няма ред с клас едновременно в {actual} и {predicted}.</translation>
    </message>
    <message>
        <source>No sample can go to this bin.</source>
        <translation>Нито една проба не може да отиде в този контейнер.</translation>
    </message>
    <message>
        <source>No sample has a grade for “{name}” yet.</source>
        <translation>Още нито една проба няма клас за „{name}“.</translation>
    </message>
    <message>
        <source>No sample has both votes and a reference.</source>
        <translation>Няма проба, която да има и гласове, и еталон.</translation>
    </message>
    <message>
        <source>No sample has more than one vote, so nothing tells how sure its grade is.</source>
        <translation>Няма проба с повече от един глас, затова не се знае колко сигурен е класът.</translation>
    </message>
    <message>
        <source>No sample has votes of two experts.</source>
        <translation>Нито една проба няма гласове от двама експерти.</translation>
    </message>
    <message>
        <source>No sample in this comparison truly has another grade.</source>
        <translation>Нито една проба в това сравнение не е действително от друг клас.</translation>
    </message>
    <message>
        <source>No sample in this comparison truly has the grade.</source>
        <translation>Нито една проба в това сравнение не е действително от този клас.</translation>
    </message>
    <message>
        <source>No sample is in this list.</source>
        <translation>В този списък няма проби.</translation>
    </message>
    <message>
        <source>No sample of the test lot has a grade yet.</source>
        <translation>Още нито една проба от тестовата партида няма клас.</translation>
    </message>
    <message>
        <source>No samples yet</source>
        <translation>Още няма проби</translation>
    </message>
    <message>
        <source>No single grade shows a clear difference.</source>
        <translation>При нито един клас няма явна разлика.</translation>
    </message>
    <message>
        <source>No subset has a cost yet</source>
        <translation>Още няма набор с цена</translation>
    </message>
    <message>
        <source>No test lot is locked.</source>
        <translation>Няма заключена тестова партида.</translation>
    </message>
    <message>
        <source>No tested sample is “{grade}”, so there is no curve.</source>
        <translation>Нито една тествана проба не е „{grade}“, затова няма крива.</translation>
    </message>
    <message>
        <source>No traffic yet</source>
        <translation>Още няма трафик</translation>
    </message>
    <message>
        <source>No votes yet</source>
        <translation>Още няма гласове</translation>
    </message>
    <message>
        <source>No votes yet. Add the experts below, or import their votes.</source>
        <translation>Още няма гласове. Добавете експертите по-долу или импортирайте гласовете им.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Nobody else graded these samples.</source>
        <translation>Никой друг не е оценявал тези проби.</translation>
    </message>
    <message>
        <source>Nobody gave this grade.</source>
        <translation>Никой не е дал този клас.</translation>
    </message>
    <message>
        <source>Nobody has begun.</source>
        <translation>Никой не е започнал.</translation>
    </message>
    <message>
        <source>Noise, %</source>
        <translation>Шум, %</translation>
    </message>
    <message>
        <source>None of its features is left in the project.</source>
        <translation>В проекта не е останал нито един от признаците му.</translation>
    </message>
    <message>
        <source>None was measured, so nothing confirms this version.</source>
        <translation>Не е измерен, затова нищо не потвърждава тази версия.</translation>
    </message>
    <message>
        <source>None: the objects were counted as they were sorted.</source>
        <translation>Няма: обектите са броени при сортирането.</translation>
    </message>
    <message>
        <source>None: these figures use no random numbers.</source>
        <translation>Няма: тези резултати не използват случайни числа.</translation>
    </message>
    <message>
        <source>Not calibrated: its readings are stored as they come.</source>
        <translation>Не е калибрирано: показанията се записват без поправка.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Не е свързано</translation>
    </message>
    <message>
        <source>Not connected. Nothing is opened or sent until you connect.</source>
        <translation>Няма връзка. Нищо не се отваря и не се изпраща, докато не се свържете.</translation>
    </message>
    <message>
        <source>Not imported.</source>
        <translation>Не се импортира.</translation>
    </message>
    <message>
        <source>Not in this report</source>
        <translation>Извън този отчет</translation>
    </message>
    <message>
        <source>Not listed? Type your name</source>
        <translation>Няма ви? Въведете името си</translation>
    </message>
    <message>
        <source>Not measurable: no reference part is bad.</source>
        <translation>Не може да се измери: няма негоден еталонен образец.</translation>
    </message>
    <message>
        <source>Not measurable: no reference part is good.</source>
        <translation>Не може да се измери: няма годен еталонен образец.</translation>
    </message>
    <message>
        <source>Not measured now, so the earlier values and their expiry stay: {names}.</source>
        <translation>Не са измерени сега, затова предишните стойности и срокът им остават: {names}.</translation>
    </message>
    <message>
        <source>Not proven.</source>
        <translation>Не е доказан.</translation>
    </message>
    <message>
        <source>Not recognised, but kept: no grade is cut below two samples</source>
        <translation>Неразпознати, но запазени: във всеки клас остават поне две проби</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Не е записано</translation>
    </message>
    <message>
        <source>Not sorting. {cause}</source>
        <translation>Не се сортира. {cause}</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Бележка</translation>
    </message>
    <message>
        <source>Note (F2)</source>
        <translation>Бележка (F2)</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>Още нищо не е измерено.</translation>
    </message>
    <message>
        <source>Nothing is left for you to grade here.</source>
        <translation>Тук няма повече проби за вас.</translation>
    </message>
    <message>
        <source>Nothing is left to run.</source>
        <translation>Всичко е изчислено.</translation>
    </message>
    <message>
        <source>Nothing is trained yet</source>
        <translation>Още нищо не е обучено</translation>
    </message>
    <message>
        <source>Nothing to calibrate yet</source>
        <translation>Още няма какво да се калибрира</translation>
    </message>
    <message>
        <source>Nothing to choose from yet</source>
        <translation>Още няма от какво да се избира</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Още няма какво да се сравни</translation>
    </message>
    <message>
        <source>Nothing to compare: a value is missing, or the level is new.</source>
        <translation>Няма какво да се сравни: стойността липсва или категорията е нова.</translation>
    </message>
    <message>
        <source>Nothing to grade yet</source>
        <translation>Още няма какво да се оценява</translation>
    </message>
    <message>
        <source>Nothing to learn from yet</source>
        <translation>Още няма данни за обучение</translation>
    </message>
    <message>
        <source>Nothing was imported. Add --skip-bad to import the others.</source>
        <translation>Нищо не е импортирано. Добавете --skip-bad, за да импортирате останалите.</translation>
    </message>
    <message>
        <source>Nothing will learn from it, in any tab. Runs made so far go out of date.</source>
        <translation>Няма да участва в обучение в нито един раздел. Досегашните експерименти стават неактуални.</translation>
    </message>
    <message>
        <source>Nothing would be left to train on: every sample is in this lot, or shares a group with one that is.</source>
        <translation>Няма да остане нищо за обучение: всяка проба е в тази партида или е в една група с проба от нея.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сега</translation>
    </message>
    <message>
        <source>Now feeding: {grade}</source>
        <translation>Подава се: {grade}</translation>
    </message>
    <message>
        <source>Now, with an ε for each grade: {share}</source>
        <translation>Сега, с ε за всеки клас: {share}</translation>
    </message>
    <message>
        <source>Numbers an expert&apos;s repeats of one sample.</source>
        <translation>Номерира повторните оценки на експерт за една проба.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Обект</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Обекти</translation>
    </message>
    <message>
        <source>Objects a second</source>
        <translation>Обекти в секунда</translation>
    </message>
    <message>
        <source>Objects by bin</source>
        <translation>Обекти по контейнери</translation>
    </message>
    <message>
        <source>Of {pieces} pieces, graded wrongly: {wrong}; not graded: {ungraded}; not in the bin that was decided: {misrouted}.</source>
        <translation>Обекти: {pieces}; с грешен клас: {wrong}; без клас: {ungraded}; извън определения контейнер: {misrouted}.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Отместване</translation>
    </message>
    <message>
        <source>On a large table, this bounds the time and the size of the model.</source>
        <translation>При голяма таблица това ограничава времето и размера на модела.</translation>
    </message>
    <message>
        <source>On its own, “{name}” separates the grades best.</source>
        <translation>Самостоятелно „{name}“ разделя класовете най-добре.</translation>
    </message>
    <message numerus="yes">
        <source>On {n} different parts.</source>
        <translation>
            <numerusform>По {n} образец.</numerusform>
            <numerusform>По {n} различни образеца.</numerusform>
        </translation>
    </message>
    <message>
        <source>One JSON object on each line, with a number for each channel. Nothing is sent.</source>
        <translation>По един JSON обект на ред, с число за всеки канал. Нищо не се изпраща.</translation>
    </message>
    <message>
        <source>One classifier for each pair of grades; a rule joins their answers.</source>
        <translation>По един класификатор за всяка двойка класове; правило обединява отговорите им.</translation>
    </message>
    <message>
        <source>One is made every ten minutes while you change a project.</source>
        <translation>Копие се прави на всеки десет минути, докато променяте проект.</translation>
    </message>
    <message>
        <source>One line for each piece</source>
        <translation>По един ред за обект</translation>
    </message>
    <message>
        <source>One of these grades had no training sample.</source>
        <translation>Един от тези класове няма обучаваща проба.</translation>
    </message>
    <message>
        <source>One versus one</source>
        <translation>Един срещу един</translation>
    </message>
    <message>
        <source>Only forward search can weigh costs.</source>
        <translation>Само търсенето с добавяне може да отчита цените.</translation>
    </message>
    <message>
        <source>Only numbers have one.</source>
        <translation>Само числовите имат.</translation>
    </message>
    <message>
        <source>Only one column can be the {role}, not both {first} and {second}.</source>
        <translation>Само една колона може да има роля „{role}“, а не и {first}, и {second}.</translation>
    </message>
    <message>
        <source>Only one grade occurs, so agreement cannot be told from chance.</source>
        <translation>Среща се само един клас, затова съгласуваността не може да се отличи от случайността.</translation>
    </message>
    <message>
        <source>Only the baseline has a rank so far.</source>
        <translation>Засега е класиран само базовият модел.</translation>
    </message>
    <message>
        <source>Only the experts with the most votes are shown.</source>
        <translation>Показани са само експертите с най-много гласове.</translation>
    </message>
    <message>
        <source>Only the learned consensus can use features.</source>
        <translation>Само обученият консенсус може да използва признаци.</translation>
    </message>
    <message>
        <source>Only the locked test lot has grades, so nothing is left to train on.</source>
        <translation>Само заключената тестова партида има класове, затова не остава нищо за обучение.</translation>
    </message>
    <message>
        <source>Only the rated consensus of grades can count the whole panel.</source>
        <translation>Само консенсусът на класове по рейтинг може да отчита цялата комисия.</translation>
    </message>
    <message>
        <source>Only the selected</source>
        <translation>Само избраните</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} samples can be repeated.</source>
        <translation>
            <numerusform>Само {n} проба може да се повтори.</numerusform>
            <numerusform>Само {n} проби могат да се повторят.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {n} samples outside the round have a reference grade.</source>
        <translation>
            <numerusform>Само {n} проба извън кръга има еталонен клас.</numerusform>
            <numerusform>Само {n} проби извън кръга имат еталонен клас.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Отваряне</translation>
    </message>
    <message>
        <source>Open ({count})</source>
        <translation>Открити ({count})</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Отваряне на модел</translation>
    </message>
    <message>
        <source>Open a model file…</source>
        <translation>Отваряне на файл с модел…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Отваряне на проект</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Отваряне на проект…</translation>
    </message>
    <message>
        <source>Opening {file}</source>
        <translation>Отваряне на {file}</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Оператор</translation>
    </message>
    <message>
        <source>Optimistic: tuned by hand on these samples</source>
        <translation>Оптимистично: ръчна настройка по тези проби</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Опции…</translation>
    </message>
    <message>
        <source>Or a table of its predictions</source>
        <translation>Или таблица с прогнозите ѝ</translation>
    </message>
    <message>
        <source>Or try an example</source>
        <translation>Или опитайте с пример</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Неактуално</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Резултат</translation>
    </message>
    <message>
        <source>Outside ±{tolerance}</source>
        <translation>Извън ±{tolerance}</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Общо</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF документ</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Страница {page} от {pages}</translation>
    </message>
    <message>
        <source>Paired test</source>
        <translation>Сдвоен тест</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Двойки</translation>
    </message>
    <message>
        <source>Pairs that share few samples are paler.</source>
        <translation>Двойките с малко общи проби са по-бледи.</translation>
    </message>
    <message>
        <source>Pairwise</source>
        <translation>По двойки</translation>
    </message>
    <message>
        <source>Pairwise averages depend on the order of the grades and are not accuracies.</source>
        <translation>Средните по двойки зависят от подредбата на класовете и не са точност.</translation>
    </message>
    <message>
        <source>Pairwise macro</source>
        <translation>Макро по двойки</translation>
    </message>
    <message>
        <source>Pairwise micro</source>
        <translation>Микро по двойки</translation>
    </message>
    <message>
        <source>Pairwise purity</source>
        <translation>Чистота по двойки</translation>
    </message>
    <message>
        <source>Pairwise purity, lowest first</source>
        <translation>Чистота по двойки, от най-ниската</translation>
    </message>
    <message>
        <source>Pairwise recall</source>
        <translation>Пълнота по двойки</translation>
    </message>
    <message>
        <source>Pairwise: all pairs in a grade</source>
        <translation>По двойки: всички двойки в класа</translation>
    </message>
    <message>
        <source>Panel agreement</source>
        <translation>Съгласуваност на комисията</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Съставка</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Образци</translation>
    </message>
    <message>
        <source>Parts of the total</source>
        <translation>Съставки на общия бал</translation>
    </message>
    <message>
        <source>Parts on which all votes match</source>
        <translation>Образци, за които всички гласове съвпадат</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Отговаря</translation>
    </message>
    <message>
        <source>Pass one piece {count} times, at the speed of production.</source>
        <translation>Пуснете един обект {count} пъти с работната скорост.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Измервания</translation>
    </message>
    <message>
        <source>Pause the feed, press “Check piece”, and pass it. It goes to the safe gate.</source>
        <translation>Спрете подаването, натиснете „Контролен образец“ и го пуснете. Той отива към безопасната клапа.</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>В секунда</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Идеален</translation>
    </message>
    <message>
        <source>Pick your name to grade the chosen samples again.</source>
        <translation>Изберете името си, за да оцените отново избраните проби.</translation>
    </message>
    <message>
        <source>Pick your name. You go on where you stopped, and see nobody else&apos;s votes.</source>
        <translation>Изберете името си. Продължавате оттам, докъдето сте стигнали, и не виждате чужди гласове.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Снимка</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Снимки</translation>
    </message>
    <message>
        <source>Plan a round</source>
        <translation>Планиране на кръг</translation>
    </message>
    <message>
        <source>Plan the round</source>
        <translation>Планиране на кръга</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Планиране</translation>
    </message>
    <message>
        <source>Plug in a balance, a sensor board, a PLC, a caliper or a sorter.</source>
        <translation>Включете везна, платка със сензори, PLC, шублер или сортировач.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Pooled: the same for all grades</source>
        <translation>Общи: еднакви за всички класове</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Порт</translation>
    </message>
    <message>
        <source>Potential functions</source>
        <translation>Потенциални функции</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Прецизност</translation>
    </message>
    <message>
        <source>Precision (purity), %</source>
        <translation>Прецизност (чистота), %</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Прецизност и пълнота</translation>
    </message>
    <message>
        <source>Precision, or purity: TP / (TP + FP)</source>
        <translation>Прецизност, или чистота: TP / (TP + FP)</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>Preparing the model and the sorter…</source>
        <translation>Подготовка на модела и сортировача…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Program version</source>
        <translation>Версия на програмата</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Напредък</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Project file</source>
        <translation>Файл на проекта</translation>
    </message>
    <message>
        <source>Project {project} · Made {time}</source>
        <translation>Проект {project} · Изготвен на {time}</translation>
    </message>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>Тук ще се показват проектите, които отваряте.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Протокол</translation>
    </message>
    <message>
        <source>Pulse (ms)</source>
        <translation>Импулс (ms)</translation>
    </message>
    <message>
        <source>Pulse the coil</source>
        <translation>Импулс към бобината</translation>
    </message>
    <message>
        <source>Purity</source>
        <translation>Чистота</translation>
    </message>
    <message>
        <source>Purity, %</source>
        <translation>Чистота, %</translation>
    </message>
    <message>
        <source>Put the piece on {name}.</source>
        <translation>Поставете обекта върху {name}.</translation>
    </message>
    <message>
        <source>Quadratic kappa</source>
        <translation>Квадратична капа</translation>
    </message>
    <message>
        <source>Qualify the sorter with pieces of known grade.</source>
        <translation>Квалифициране на сортировача с обекти от известен клас.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>RTS/CTS handshake</source>
        <translation>Управление на потока RTS/CTS</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Случайна гора</translation>
    </message>
    <message>
        <source>Random search (A3)</source>
        <translation>Случайно търсене (A3)</translation>
    </message>
    <message>
        <source>Ranges are 95% intervals.</source>
        <translation>Диапазоните са 95% интервали.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Класиране по</translation>
    </message>
    <message>
        <source>Ranking (A1)</source>
        <translation>Ранжиране (A1)</translation>
    </message>
    <message>
        <source>Ranks need two attributes compared alike. Tick “For all attributes” and compare.</source>
        <translation>За рангове са нужни два еднакво сравнени показателя. Отметнете „За всички показатели“ и сравнете.</translation>
    </message>
    <message>
        <source>Ranks over attributes</source>
        <translation>Рангове по показатели</translation>
    </message>
    <message>
        <source>Rate {expert}</source>
        <translation>Рейтинг на {expert}</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>По рейтинг</translation>
    </message>
    <message>
        <source>Rated, whole panel</source>
        <translation>По рейтинг, цяла комисия</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Rating the experts</source>
        <translation>Изчисляване на рейтингите</translation>
    </message>
    <message>
        <source>Ratio weights need at most {n} values, none negative.</source>
        <translation>Теглата за скала на отношенията допускат до {n} стойности, без отрицателни.</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Наблюдавано съгласие</translation>
    </message>
    <message>
        <source>Re-inspect</source>
        <translation>За проверка</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Чете се като</translation>
    </message>
    <message>
        <source>Read sheet {sheet}, and not {others}.</source>
        <translation>Прочетен е лист {sheet}, но не и {others}.</translation>
    </message>
    <message>
        <source>Reading options</source>
        <translation>Опции за четене</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <translation>Четене на снимките</translation>
    </message>
    <message>
        <source>Reading the values</source>
        <translation>Четене на стойностите</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>Четене на {file}</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Четене на {file}…</translation>
    </message>
    <message>
        <source>Readings to average</source>
        <translation>Показания за осредняване</translation>
    </message>
    <message>
        <source>Reads the registers and coils of the map, ten times a second.</source>
        <translation>Чете регистрите и бобините от картата десет пъти в секунда.</translation>
    </message>
    <message>
        <source>Ready to capture.</source>
        <translation>Готовност за снемане.</translation>
    </message>
    <message>
        <source>Ready to measure.</source>
        <translation>Готовност за измерване.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Пълнота</translation>
    </message>
    <message>
        <source>Recall, %</source>
        <translation>Пълнота, %</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Последни проекти</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>Разпознати</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Препоръчано</translation>
    </message>
    <message>
        <source>Recommended size</source>
        <translation>Препоръчан размер</translation>
    </message>
    <message numerus="yes">
        <source>Recommended: {n} features. Choosing subset and size inside folds scores {accuracy}.</source>
        <translation>
            <numerusform>Препоръка: {n} признак. Изборът на набор и размер в блоковете дава {accuracy}.</numerusform>
            <numerusform>Препоръка: {n} признака. Изборът на набор и размер в блоковете дава {accuracy}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Record traffic</source>
        <translation>Запис на трафика</translation>
    </message>
    <message>
        <source>Recorded traffic</source>
        <translation>Записан трафик</translation>
    </message>
    <message>
        <source>Recording to {file} has stopped: {reason}.</source>
        <translation>Записът в {file} спря: {reason}.</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Запис…</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Еталон</translation>
    </message>
    <message>
        <source>Reference, or else the others&apos; verdict</source>
        <translation>Еталон или мнение на другите</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Еталони</translation>
    </message>
    <message>
        <source>References: {ids}</source>
        <translation>Еталони: {ids}</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Отхвърлен</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>Преоценка</translation>
    </message>
    <message numerus="yes">
        <source>Regrade {n} samples</source>
        <translation>
            <numerusform>Преоценка на {n} проба</numerusform>
            <numerusform>Преоценка на {n} проби</numerusform>
        </translation>
    </message>
    <message>
        <source>Regrading {number}</source>
        <translation>Преоценка {number}</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Брак</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Забележка</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Забележки</translation>
    </message>
    <message>
        <source>Remarks on the pictures</source>
        <translation>Забележки за снимките</translation>
    </message>
    <message>
        <source>Remarks on the table</source>
        <translation>Забележки за таблицата</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Премахване</translation>
    </message>
    <message>
        <source>Remove the attribute {name}</source>
        <translation>Премахване на показателя {name}</translation>
    </message>
    <message>
        <source>Remove the device {name}</source>
        <translation>Премахване на устройството {name}</translation>
    </message>
    <message>
        <source>Remove the expert</source>
        <translation>Премахване</translation>
    </message>
    <message>
        <source>Remove the expert {name}</source>
        <translation>Премахване на експерта {name}</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Премахване на реда</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Премахнати</translation>
    </message>
    <message>
        <source>Removed the attribute {name}.</source>
        <translation>Показателят {name} е премахнат.</translation>
    </message>
    <message>
        <source>Removed {name}.</source>
        <translation>Устройството {name} е премахнато.</translation>
    </message>
    <message>
        <source>Removing samples</source>
        <translation>Премахване на проби</translation>
    </message>
    <message>
        <source>Rename a sample to {id}</source>
        <translation>Преименуване на проба на {id}</translation>
    </message>
    <message>
        <source>Rename an attribute to {name}</source>
        <translation>Преименуване на показател на {name}</translation>
    </message>
    <message>
        <source>Rename an expert to {name}</source>
        <translation>Преименуване на експерт на {name}</translation>
    </message>
    <message>
        <source>Renamed a repeated column {old} to {new}.</source>
        <translation>Повтарящата се колона {old} е преименувана на {new}.</translation>
    </message>
    <message>
        <source>Reopen the round</source>
        <translation>Подновяване на кръга</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повторение</translation>
    </message>
    <message>
        <source>Repeatability</source>
        <translation>Повторяемост</translation>
    </message>
    <message numerus="yes">
        <source>Repeated {n} merged cells in each of the rows that they span.</source>
        <translation>
            <numerusform>{n} обединена клетка е повторена във всеки от обхванатите редове.</numerusform>
            <numerusform>{n} обединени клетки са повторени във всеки от обхванатите редове.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Повторения</translation>
    </message>
    <message numerus="yes">
        <source>Repeats their own grade {share} of the time, on {n} samples.</source>
        <translation>
            <numerusform>Повтаря своята оценка в {share} от случаите при {n} проба.</numerusform>
            <numerusform>Повтаря своята оценка в {share} от случаите при {n} проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace stored pictures and grades</source>
        <translation>Замяна на записаните снимки и класове</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Замяна</translation>
    </message>
    <message numerus="yes">
        <source>Replace {n} stored values</source>
        <translation>
            <numerusform>Замяна на {n} записана стойност</numerusform>
            <numerusform>Замяна на {n} записани стойности</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Заменен</translation>
    </message>
    <message>
        <source>Replay a recording</source>
        <translation>Възпроизвеждане на запис</translation>
    </message>
    <message>
        <source>Replay a recording…</source>
        <translation>Възпроизвеждане…</translation>
    </message>
    <message>
        <source>Replay of {file}</source>
        <translation>Възпроизвеждане на {file}</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Отчет…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Върни</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Върни всички</translation>
    </message>
    <message>
        <source>Reset all ε</source>
        <translation>Връщане на всички ε</translation>
    </message>
    <message>
        <source>Reset ε of “{feature}”</source>
        <translation>Връщане на ε за „{feature}“</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Възстановяване</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Възстановяване от резервно копие</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Възстановяване от копие…</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>По подразбиране</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Резултат</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Обръщане</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Преглед</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Стенд</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роля</translation>
    </message>
    <message>
        <source>Role of the selected columns</source>
        <translation>Роля на избраните колони</translation>
    </message>
    <message>
        <source>Roll back to this version</source>
        <translation>Връщане към тази версия</translation>
    </message>
    <message>
        <source>Root-mean-square distance to the members</source>
        <translation>Средноквадратично разстояние до членовете</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Кръг</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Кръг {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Кръгове</translation>
    </message>
    <message>
        <source>Rounds and stations…</source>
        <translation>Кръгове и станции…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ред</translation>
    </message>
    <message>
        <source>Row {row} has a grade, but column {column} is blank. Fill it in.</source>
        <translation>Ред {row} има клас, но колона {column} е празна. Попълнете я.</translation>
    </message>
    <message>
        <source>Row {row} has no id in column {column}. Fill it in, or remove the row.</source>
        <translation>Ред {row} няма ID в колона {column}. Попълнете го или премахнете реда.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: number the trials 1, 2, 3 and so on.</source>
        <translation>Ред {row}, колона {column}: номерирайте опитите 1, 2, 3 и т.н.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {expert} gave sample {sample} {value}.</source>
        <translation>Ред {row}, колона {column}: {expert} дава {value} на проба {sample}.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is infinite. Correct or clear the cell.</source>
        <translation>Ред {row}, колона {column}: {value} е безкрайност. Поправете или изчистете клетката.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is not a number. Correct or clear the cell.</source>
        <translation>Ред {row}, колона {column}: {value} не е число. Поправете или изчистете клетката.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is not in the unit of the other cells. Use one unit in a column.</source>
        <translation>Ред {row}, колона {column}: {value} не е в единицата на другите клетки. Използвайте една единица в колона.</translation>
    </message>
    <message>
        <source>Rows {first} and {second} both have the id {id}, but differ in {column}.</source>
        <translation>Редове {first} и {second} имат еднакъв ID {id}, но се различават в {column}.</translation>
    </message>
    <message>
        <source>Rows {first} and {second} hold different votes of {expert} for sample {id} in trial {trial}. Remove one, or give it another trial.</source>
        <translation>Редове {first} и {second} съдържат различни гласове на {expert} за проба {id} в опит {trial}. Премахнете единия или му задайте друг опит.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Ruled ({count})</source>
        <translation>Решени ({count})</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Експеримент</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Ново изпълнение</translation>
    </message>
    <message>
        <source>Running the two stages…</source>
        <translation>Изпълнение на двата етапа…</translation>
    </message>
    <message>
        <source>Runs each method in turn, and overlays them.</source>
        <translation>Изпълнява методите един след друг и наслагва резултатите.</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>СИМУЛАЦИЯ</translation>
    </message>
    <message>
        <source>SIMULATED. {state}</source>
        <translation>СИМУЛАЦИЯ. {state}</translation>
    </message>
    <message>
        <source>SIMULATED: {sentence}</source>
        <translation>СИМУЛАЦИЯ: {sentence}</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Изображение SVG</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Sample id</source>
        <translation>ID на проба</translation>
    </message>
    <message>
        <source>Sample id or caliper reading</source>
        <translation>ID на проба или показание на шублер</translation>
    </message>
    <message>
        <source>Sample weights must be finite and not negative.</source>
        <translation>Теглата на пробите трябва да са крайни и неотрицателни.</translation>
    </message>
    <message>
        <source>Sample {id} gets its own grade, “{given}”.</source>
        <translation>Проба {id} получава своя клас „{given}“.</translation>
    </message>
    <message>
        <source>Sample {id} gets “{given}”, not its own “{own}”.</source>
        <translation>Проба {id} получава „{given}“, а не своя клас „{own}“.</translation>
    </message>
    <message>
        <source>Sample {id} gets “{given}”.</source>
        <translation>Проба {id} получава „{given}“.</translation>
    </message>
    <message>
        <source>Sample {id} has no measurements, so it gets no grade.</source>
        <translation>Проба {id} няма измервания, затова не получава клас.</translation>
    </message>
    <message>
        <source>Sample {id} is locked away for testing, so it stays unseen.</source>
        <translation>Проба {id} е заключена за тест и остава скрита.</translation>
    </message>
    <message>
        <source>Sample {id}: {state}</source>
        <translation>Проба {id}: {state}</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Проби</translation>
    </message>
    <message>
        <source>Samples accepted, likeliest first, %</source>
        <translation>Приети проби, от най-вероятните, %</translation>
    </message>
    <message>
        <source>Samples by grade</source>
        <translation>Проби по класове</translation>
    </message>
    <message>
        <source>Samples by score</source>
        <translation>Проби по бал</translation>
    </message>
    <message>
        <source>Samples listed</source>
        <translation>Проби в списъка</translation>
    </message>
    <message>
        <source>Samples of each grade of “{name}”, by the consensus</source>
        <translation>Проби по класове на „{name}“, според консенсуса</translation>
    </message>
    <message>
        <source>Samples of each grade of “{name}”, by the reference</source>
        <translation>Проби по класове на „{name}“, според еталона</translation>
    </message>
    <message>
        <source>Samples of one group were kept in the same fold.</source>
        <translation>Пробите от една група са оставени в един и същ блок.</translation>
    </message>
    <message>
        <source>Samples on which they differ</source>
        <translation>Проби, по които се различават</translation>
    </message>
    <message>
        <source>Samples that get a wrong grade</source>
        <translation>Проби с грешен клас</translation>
    </message>
    <message>
        <source>Samples that would change</source>
        <translation>Проби, които биха се променили</translation>
    </message>
    <message>
        <source>Samples whose grade would be another than now.</source>
        <translation>Проби, чийто клас би се променил.</translation>
    </message>
    <message>
        <source>Samples with a ruling</source>
        <translation>Проби с решение</translation>
    </message>
    <message>
        <source>Samples: {count} ({row} of the row, {column} of the column)</source>
        <translation>Проби: {count} ({row} от реда, {column} от колоната)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Запазване на копие</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>Запис на модела</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Запис на модела…</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Запазване на изображението</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Запазване на изображението…</translation>
    </message>
    <message>
        <source>Save the reference firmware</source>
        <translation>Запис на примерния фърмуер</translation>
    </message>
    <message>
        <source>Save the reference firmware…</source>
        <translation>Запис на примерния фърмуер…</translation>
    </message>
    <message>
        <source>Saved for {code}: {answer}</source>
        <translation>Запазено за {code}: {answer}</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>Файлът {file} е запазен.</translation>
    </message>
    <message>
        <source>Say which attribute the reference is for: {names}.</source>
        <translation>Посочете за кой показател е еталонът: {names}.</translation>
    </message>
    <message>
        <source>Say which grade is best.</source>
        <translation>Посочете кой клас е най-добър.</translation>
    </message>
    <message>
        <source>Say which scores are best.</source>
        <translation>Посочете кои балове са най-добри.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Скала</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>Скала…</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Мащабиране</translation>
    </message>
    <message>
        <source>Scan or type a code (F9)</source>
        <translation>Сканиран или въведен код (F9)</translation>
    </message>
    <message>
        <source>Scan or type an id</source>
        <translation>Сканирайте или въведете ID</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Бал</translation>
    </message>
    <message>
        <source>Score against</source>
        <translation>Проверка спрямо</translation>
    </message>
    <message>
        <source>Score another system</source>
        <translation>Тест на друга система</translation>
    </message>
    <message>
        <source>Score another system…</source>
        <translation>Тест на друга система…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Балове</translation>
    </message>
    <message>
        <source>Scores from {low} to {high}, cut into: {grades}</source>
        <translation>Балове от {low} до {high}, разделени на: {grades}</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Изчисляване</translation>
    </message>
    <message>
        <source>Scoring the experts</source>
        <translation>Проверка на експертите</translation>
    </message>
    <message>
        <source>Scoring the pairs</source>
        <translation>Проверка на двойките</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Търсене</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Ново търсене</translation>
    </message>
    <message>
        <source>Search by cost</source>
        <translation>Търсене по цена</translation>
    </message>
    <message>
        <source>Search for better values of every ε that is not locked</source>
        <translation>Търсене на по-добри стойности за всяко незаключено ε</translation>
    </message>
    <message>
        <source>Search for features</source>
        <translation>Търсене на признаци</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>Търсения</translation>
    </message>
    <message>
        <source>Searching: {search}</source>
        <translation>Търсене: {search}</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Втори</translation>
    </message>
    <message>
        <source>Second matrix</source>
        <translation>Втора матрица</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Начално число</translation>
    </message>
    <message>
        <source>Select another method to see which samples it would change.</source>
        <translation>Изберете друг метод, за да видите кои проби би променил.</translation>
    </message>
    <message>
        <source>Select the method to work this out.</source>
        <translation>Изберете метода, за да се изчисли.</translation>
    </message>
    <message>
        <source>Select the samples first.</source>
        <translation>Първо изберете пробите.</translation>
    </message>
    <message>
        <source>Select two or more neighbouring grades to merge.</source>
        <translation>Изберете два или повече съседни класа за обединяване.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Избрани</translation>
    </message>
    <message>
        <source>Selected ({count})</source>
        <translation>Избрани ({count})</translation>
    </message>
    <message>
        <source>Selected samples</source>
        <translation>Избрани проби</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Точка и запетая</translation>
    </message>
    <message>
        <source>Send to regrading</source>
        <translation>За преоценка</translation>
    </message>
    <message>
        <source>Separation of each channel</source>
        <translation>Разделимост по канали</translation>
    </message>
    <message>
        <source>Separation Φ</source>
        <translation>Разделимост Φ</translation>
    </message>
    <message>
        <source>Separation Φ: the squared differences between the grades&apos; means, over the variances within the grades, both summed over the features.</source>
        <translation>Разделимост Φ: квадратите на разликите между средните на класовете, разделени на дисперсиите в класовете; и двете са сумирани по признаците.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Разделител</translation>
    </message>
    <message>
        <source>Serial settings</source>
        <translation>Настройки на порта</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Поднесена</translation>
    </message>
    <message>
        <source>Serving sheet</source>
        <translation>Лист за поднасяне</translation>
    </message>
    <message>
        <source>Serving sheet: {expert}</source>
        <translation>Лист за поднасяне: {expert}</translation>
    </message>
    <message>
        <source>Serving sheet…</source>
        <translation>Лист за поднасяне…</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Ръчно зададени</translation>
    </message>
    <message>
        <source>Set the delay</source>
        <translation>Задаване на закъснението</translation>
    </message>
    <message>
        <source>Set up {name}</source>
        <translation>Настройка на {name}</translation>
    </message>
    <message>
        <source>Set ε of “{feature}”</source>
        <translation>Задаване на ε за „{feature}“</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Settings ({count})</source>
        <translation>Настройки ({count})</translation>
    </message>
    <message>
        <source>Settle a conflict</source>
        <translation>Разрешаване на конфликт</translation>
    </message>
    <message>
        <source>Settle the votes in conflict under: {names}.</source>
        <translation>Разрешете конфликтите на гласове в: {names}.</translation>
    </message>
    <message>
        <source>Settled.</source>
        <translation>Уточнено.</translation>
    </message>
    <message>
        <source>Several points</source>
        <translation>Няколко точки</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Дял</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Всички</translation>
    </message>
    <message>
        <source>Show in Samples</source>
        <translation>Показване в „Проби“</translation>
    </message>
    <message>
        <source>Show its matrix</source>
        <translation>Към матрицата</translation>
    </message>
    <message>
        <source>Show the model&apos;s misses</source>
        <translation>Грешки на модела</translation>
    </message>
    <message>
        <source>Show the sample</source>
        <translation>Към пробата</translation>
    </message>
    <message>
        <source>Show the samples</source>
        <translation>Показване на пробите</translation>
    </message>
    <message>
        <source>Show where they differ</source>
        <translation>Показване на разликите</translation>
    </message>
    <message>
        <source>Shown in the table</source>
        <translation>Показано в таблицата</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>Свиване</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Съпоставка</translation>
    </message>
    <message>
        <source>Simulate it, without hardware</source>
        <translation>Симулация, без хардуер</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Симулация</translation>
    </message>
    <message>
        <source>Simulated apple sorter</source>
        <translation>Симулиран сортировач на ябълки</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Симулирани данни</translation>
    </message>
    <message>
        <source>Simulated expert {letter}</source>
        <translation>Симул. експерт {letter}</translation>
    </message>
    <message>
        <source>Simulated sorter</source>
        <translation>Симулиран сортировач</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Симулация</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Size of the stored copies</source>
        <translation>Размер на съхранените копия</translation>
    </message>
    <message>
        <source>Size, MB</source>
        <translation>Размер, MB</translation>
    </message>
    <message>
        <source>Small trees, each correcting those before it. Strong on large tables.</source>
        <translation>Малки дървета, всяко от които поправя предходните. Силен метод за големи таблици.</translation>
    </message>
    <message>
        <source>Something went wrong: {cause}. What was saved is safe.</source>
        <translation>Възникна грешка: {cause}. Запазеното не е засегнато.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Сортиране</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Подреждане по тази колона</translation>
    </message>
    <message>
        <source>Sorted within the limits</source>
        <translation>Сортиране при спазени лимити</translation>
    </message>
    <message>
        <source>Sorter</source>
        <translation>Сортировач</translation>
    </message>
    <message>
        <source>Sorter (GradeStudio&apos;s protocol)</source>
        <translation>Сортировач (протокол на GradeStudio)</translation>
    </message>
    <message>
        <source>Sorting and filtering</source>
        <translation>Подреждане и филтриране</translation>
    </message>
    <message>
        <source>Sorting failed and has stopped: {cause}.</source>
        <translation>Сортирането спря поради грешка: {cause}.</translation>
    </message>
    <message>
        <source>Sorting needs a trained model</source>
        <translation>За сортиране е нужен обучен модел</translation>
    </message>
    <message>
        <source>Sorting on {sorter}. The log is {file}</source>
        <translation>Сортиране с {sorter}. Дневникът е {file}</translation>
    </message>
    <message>
        <source>Sorting the table would change these thresholds, and so the model.</source>
        <translation>Пренареждането на таблицата би променило тези прагове, а с тях и модела.</translation>
    </message>
    <message>
        <source>Sound, but paler, smaller, uneven or plainly blemished.</source>
        <translation>Здрави, но по-бледи, по-дребни, неравни или с видими дефекти.</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Интервали</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Обхват</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Спектър</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>Скорост (m/s)</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Разделяне</translation>
    </message>
    <message>
        <source>Split a merged grade</source>
        <translation>Разделяне на обединен клас</translation>
    </message>
    <message>
        <source>Squares are the experts, each on their own samples.</source>
        <translation>Квадратите са експертите, всеки върху своите проби.</translation>
    </message>
    <message>
        <source>Stage 1: dropping features</source>
        <translation>Етап 1: премахване на признаци</translation>
    </message>
    <message>
        <source>Stage 2: cleaning the reference sample</source>
        <translation>Етап 2: пречистване на еталонната извадка</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Стандартно отклонение</translation>
    </message>
    <message>
        <source>Standard deviations</source>
        <translation>Стандартни отклонения</translation>
    </message>
    <message>
        <source>Start a new project</source>
        <translation>Нов проект</translation>
    </message>
    <message>
        <source>Start the lot {name}</source>
        <translation>Начало на партидата {name}</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Starting ε</source>
        <translation>Начално ε</translation>
    </message>
    <message>
        <source>Starts the sorter and reads its objects. All go to the safe gate until you arm it.</source>
        <translation>Пуска сортировача и чете обектите му. Докато не го активирате, всички отиват към безопасната клапа.</translation>
    </message>
    <message>
        <source>Starts with all features and removes the one that is missed least.</source>
        <translation>Започва с всички признаци и премахва най-ненужния.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Състояние</translation>
    </message>
    <message>
        <source>Station files</source>
        <translation>Файлове на станции</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистики</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Стъпка</translation>
    </message>
    <message>
        <source>Still saving. That answer was not taken.</source>
        <translation>Записът още тече. Този отговор не е приет.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Stop (F12)</source>
        <translation>Стоп (F12)</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Спиране на записа</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Край на изчакването</translation>
    </message>
    <message>
        <source>Stopped by the operator.</source>
        <translation>Спряна от оператора.</translation>
    </message>
    <message numerus="yes">
        <source>Stored {id}. The project has {n} samples.</source>
        <translation>
            <numerusform>Проба {id} е записана. Проектът има {n} проба.</numerusform>
            <numerusform>Проба {id} е записана. Проектът има {n} проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>Записване</translation>
    </message>
    <message>
        <source>Stricter by {size} grades.</source>
        <translation>Оценява по-строго с {size} класа.</translation>
    </message>
    <message>
        <source>Stricter by {size} points.</source>
        <translation>Оценява по-строго с {size} точки.</translation>
    </message>
    <message>
        <source>Strictness</source>
        <translation>Строгост</translation>
    </message>
    <message>
        <source>Subset size</source>
        <translation>Размер на набора</translation>
    </message>
    <message>
        <source>Subset: {names}</source>
        <translation>Набор: {names}</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Набори</translation>
    </message>
    <message>
        <source>Subsets were compared on a draw of {size} samples, then scored on all.</source>
        <translation>Наборите са сравнени по извадка от {size} проби, а после проверени по всички.</translation>
    </message>
    <message>
        <source>Subtract the mean spectrum</source>
        <translation>Изваждане на средния спектър</translation>
    </message>
    <message>
        <source>Such as “Bench balance”</source>
        <translation>Например „Настолна везна“</translation>
    </message>
    <message>
        <source>Such as: mass (g), size (mm)</source>
        <translation>Например: маса (g), размер (mm)</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <translation>Опорни вектори (SVM)</translation>
    </message>
    <message>
        <source>Switch all features on, and reset every ε that is not locked</source>
        <translation>Включване на всички признаци и връщане на всяко незаключено ε</translation>
    </message>
    <message>
        <source>Switch “{feature}” on or off</source>
        <translation>Включване или изключване на „{feature}“</translation>
    </message>
    <message>
        <source>Switches it on and off again. Keep hands clear.</source>
        <translation>Включва я и я изключва. Пазете ръцете си.</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Табулация</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблици</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Раздели</translation>
    </message>
    <message>
        <source>Take the grades either from one column or from a column for each expert, not both.</source>
        <translation>Вземете класовете или от една колона, или от колона за всеки експерт, но не и двете.</translation>
    </message>
    <message>
        <source>Takes the features that separate the grades best, each on its own.</source>
        <translation>Взема признаците, които поотделно разделят класовете най-добре.</translation>
    </message>
    <message>
        <source>Test by lot</source>
        <translation>Тест по партиди</translation>
    </message>
    <message>
        <source>Test in random folds</source>
        <translation>Тест в случайни блокове</translation>
    </message>
    <message>
        <source>Test lot</source>
        <translation>Тестова партида</translation>
    </message>
    <message>
        <source>Test lot {number}</source>
        <translation>Тестова партида {number}</translation>
    </message>
    <message>
        <source>Test on a locked lot</source>
        <translation>Тест със заключена партида</translation>
    </message>
    <message>
        <source>Test-fire the gate</source>
        <translation>Тест на клапата</translation>
    </message>
    <message>
        <source>Test-fired</source>
        <translation>Изпитана</translation>
    </message>
    <message>
        <source>Testing by lot needs graded samples of two lots in “{name}”.</source>
        <translation>Тестът по партиди изисква оценени проби от две партиди в „{name}“.</translation>
    </message>
    <message>
        <source>That is no longer part of the project.</source>
        <translation>Това вече не е част от проекта.</translation>
    </message>
    <message>
        <source>That is too much for the clipboard.</source>
        <translation>Това е твърде много за клипборда.</translation>
    </message>
    <message>
        <source>That needs samples with different scores.</source>
        <translation>За това са нужни проби с различни балове.</translation>
    </message>
    <message>
        <source>That sample is no longer part of the project.</source>
        <translation>Тази проба вече не е част от проекта.</translation>
    </message>
    <message>
        <source>That was all. Hand this station file back to the leader.</source>
        <translation>Това е всичко. Върнете файла на станцията на ръководителя.</translation>
    </message>
    <message>
        <source>That would lose votes that experts have given since.</source>
        <translation>Така ще се загубят гласове, дадени от експертите след това.</translation>
    </message>
    <message>
        <source>The 95% interval.</source>
        <translation>95% интервал.</translation>
    </message>
    <message>
        <source>The PDF file could not be written.</source>
        <translation>PDF файлът не можа да се запише.</translation>
    </message>
    <message>
        <source>The accuracy by which the search compared its subsets. It is optimistic, because the same samples chose them.</source>
        <translation>Точността, по която търсенето сравнява наборите. Тя е оптимистична, защото те са избрани по същите проби.</translation>
    </message>
    <message>
        <source>The address of {name} must be from 0 to 65535.</source>
        <translation>Адресът на {name} трябва да е от 0 до 65535.</translation>
    </message>
    <message>
        <source>The area under ROC. Chance is 0.5.</source>
        <translation>Площта под ROC. Случайният избор дава 0,5.</translation>
    </message>
    <message>
        <source>The average vote, weighted by the ratings.</source>
        <translation>Средният глас, претеглен по рейтингите.</translation>
    </message>
    <message>
        <source>The best features, each on its own</source>
        <translation>Най-добрите признаци поотделно</translation>
    </message>
    <message numerus="yes">
        <source>The best short list has {n} features: {right} right, but all {total} give {full}.</source>
        <translation>
            <numerusform>Най-добрият кратък набор е с {n} признак: {right} верни, но всичките {total} дават {full}.</numerusform>
            <numerusform>Най-добрият кратък набор е с {n} признака: {right} верни, но всичките {total} дават {full}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best so far is {n} features: {right} right, against {full} with all {total}.</source>
        <translation>
            <numerusform>Засега най-добре е с {n} признак: {right} верни срещу {full} с всичките {total}.</numerusform>
            <numerusform>Засега най-добре е с {n} признака: {right} верни срещу {full} с всичките {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best subset costs {cost} and gives {right}.</source>
        <translation>Най-добрият набор струва {cost} и дава {right}.</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Контейнерът е празен.</translation>
    </message>
    <message>
        <source>The bins were counted by hand.</source>
        <translation>Контейнерите са преброени ръчно.</translation>
    </message>
    <message>
        <source>The bytes make no sense at {settings}, so the baud rate or the parity is probably wrong. Look them up in the device&apos;s menu, and set the same under “Serial settings”.</source>
        <translation>При {settings} байтовете са неразбираеми – вероятно скоростта на обмен или четността е грешна. Вижте ги в менюто на устройството и задайте същите в „Настройки на порта“.</translation>
    </message>
    <message>
        <source>The calculation stopped unexpectedly, perhaps for lack of memory.</source>
        <translation>Изчислението спря неочаквано, може би поради недостиг на памет.</translation>
    </message>
    <message>
        <source>The calibration of {name} has expired. A check piece that passes renews it.</source>
        <translation>Калибрирането на {name} е изтекло. Подновява се с успешна проверка с контролен образец.</translation>
    </message>
    <message>
        <source>The caliper types here</source>
        <translation>Шублерът въвежда тук</translation>
    </message>
    <message>
        <source>The channel “{channel}” has no unit, but the model learned “{feature}” in {expected}.</source>
        <translation>Каналът „{channel}“ няма единица, а моделът е обучен с „{feature}“ в {expected}.</translation>
    </message>
    <message>
        <source>The channel “{channel}” is in {unit}, but the model learned “{feature}” in {expected}.</source>
        <translation>Каналът „{channel}“ е в {unit}, а моделът е обучен с „{feature}“ в {expected}.</translation>
    </message>
    <message>
        <source>The chart shows</source>
        <translation>Картата показва</translation>
    </message>
    <message>
        <source>The check piece is outside its tolerance on {name}. Adjust that channel, or measure the piece again.</source>
        <translation>Контролният образец е извън допуска по {name}. Настройте канала или измерете образеца отново.</translation>
    </message>
    <message>
        <source>The check piece reads out of control: {channels}. Calibrate the sorter.</source>
        <translation>Контролният образец е извън контролните граници: {channels}. Калибрирайте сортировача.</translation>
    </message>
    <message>
        <source>The classifier that judges the subsets</source>
        <translation>Класификаторът, който оценява наборите</translation>
    </message>
    <message>
        <source>The classifier&apos;s settings</source>
        <translation>Настройки на класификатора</translation>
    </message>
    <message>
        <source>The classifiers keep their order more than chance would (Friedman&apos;s test, {p}), if the attributes are unrelated.</source>
        <translation>Подредбата на класификаторите е по-устойчива от случайна (тест на Фридман, {p}), ако показателите са независими.</translation>
    </message>
    <message>
        <source>The column names do not line up with the counts. Separate the cells with tabs.</source>
        <translation>Имената на колоните не съвпадат с бройките. Разделете клетките с табулации.</translation>
    </message>
    <message>
        <source>The column {name} holds something else. Choose another name.</source>
        <translation>Колоната {name} съдържа нещо друго. Изберете друго име.</translation>
    </message>
    <message>
        <source>The column “{name}” holds an infinite value.</source>
        <translation>Колоната „{name}“ съдържа безкрайна стойност.</translation>
    </message>
    <message>
        <source>The column “{name}” holds text where numbers belong.</source>
        <translation>Колоната „{name}“ съдържа текст вместо числа.</translation>
    </message>
    <message>
        <source>The column “{name}” is in {unit}, but the model learned it in {expected}.</source>
        <translation>Колоната „{name}“ е в {unit}, а моделът е обучен с нея в {expected}.</translation>
    </message>
    <message>
        <source>The columns were put in the order of the rows.</source>
        <translation>Колоните са подредени като редовете.</translation>
    </message>
    <message>
        <source>The commonest grade is “{grade}”, with {count} of {total} samples.</source>
        <translation>Най-честият клас е „{grade}“, с {count} от {total} проби.</translation>
    </message>
    <message>
        <source>The connection failed: {cause}</source>
        <translation>Неуспешна връзка: {cause}</translation>
    </message>
    <message>
        <source>The counts of a confusion matrix must be numbers, zero or more.</source>
        <translation>Бройките в матрицата на грешките трябва да са неотрицателни числа.</translation>
    </message>
    <message>
        <source>The counts under {name} are not the sums of the others.</source>
        <translation>Бройките под {name} не са сбор на останалите.</translation>
    </message>
    <message>
        <source>The darker the cell, the higher the kappa.</source>
        <translation>По-тъмна клетка означава по-висока капа.</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Данни</translation>
    </message>
    <message>
        <source>The data have changed since this comparison.</source>
        <translation>Данните са променени след това сравнение.</translation>
    </message>
    <message>
        <source>The data have changed since this run was trained.</source>
        <translation>Данните са променени след обучението на този експеримент.</translation>
    </message>
    <message>
        <source>The data have changed since this search began.</source>
        <translation>Данните са променени след началото на това търсене.</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>Десетичният знак трябва да е точка или запетая.</translation>
    </message>
    <message>
        <source>The delay is the distance from the sensor, divided by the belt&apos;s speed, less the actuator&apos;s lag. Keep hands clear: a test moves the gate.</source>
        <translation>Закъснението е разстоянието от сензора, разделено на скоростта на лентата, минус времето за реакция на задвижването. Пазете ръцете си: тестът задвижва клапата.</translation>
    </message>
    <message>
        <source>The device changed its channels or its unit. Measure again.</source>
        <translation>Устройството смени каналите или мерната си единица. Измерете отново.</translation>
    </message>
    <message>
        <source>The device does not answer.</source>
        <translation>Устройството не отговаря.</translation>
    </message>
    <message>
        <source>The device has changed its unit. Set it back, or start again.</source>
        <translation>Устройството смени мерната си единица. Върнете я или започнете отначало.</translation>
    </message>
    <message>
        <source>The device has changed. Measure {name} as well.</source>
        <translation>Устройството е променено. Измерете и {name}.</translation>
    </message>
    <message>
        <source>The device has stopped reading. Check its power and the handshake, then connect again.</source>
        <translation>Устройството спря да приема данни. Проверете захранването и управлението на потока и се свържете отново.</translation>
    </message>
    <message>
        <source>The device is not connected.</source>
        <translation>Устройството не е свързано.</translation>
    </message>
    <message>
        <source>The device seems to send: {names}.</source>
        <translation>Устройството изглежда изпраща: {names}.</translation>
    </message>
    <message>
        <source>The device sends</source>
        <translation>Устройството изпраща</translation>
    </message>
    <message>
        <source>The device sends lines that this protocol does not understand. Look at them under “Traffic”, and check the protocol and the channels.</source>
        <translation>Устройството изпраща редове, които този протокол не разбира. Вижте ги в „Трафик“ и проверете протокола и каналите.</translation>
    </message>
    <message>
        <source>The device sends nothing at {settings}. Check its power, the cable, the baud rate and, on Modbus, the device id.</source>
        <translation>При {settings} устройството не изпраща нищо. Проверете захранването, кабела, скоростта на обмен, а при Modbus – и ID на устройството.</translation>
    </message>
    <message>
        <source>The device sends nothing. Check the port and the sorter&apos;s power.</source>
        <translation>Устройството не изпраща нищо. Проверете порта и захранването на сортировача.</translation>
    </message>
    <message>
        <source>The device was unplugged. Check the cable, then connect again.</source>
        <translation>Устройството е откачено. Проверете кабела и се свържете отново.</translation>
    </message>
    <message>
        <source>The expert is ahead</source>
        <translation>Води експертът</translation>
    </message>
    <message>
        <source>The experts&apos; mean or median, which is cut into the grade.</source>
        <translation>Средното или медианата на експертите, по които се определя класът.</translation>
    </message>
    <message>
        <source>The features in use on which it votes for this sample</source>
        <translation>Използваните признаци, по които тя гласува за тази проба</translation>
    </message>
    <message>
        <source>The features must be measured before they can be searched.</source>
        <translation>Преди търсенето признаците трябва да се оценят.</translation>
    </message>
    <message>
        <source>The first {count} channels are plotted.</source>
        <translation>Изобразени са първите {count} канала.</translation>
    </message>
    <message numerus="yes">
        <source>The first {shown} of {n} rows are shown.</source>
        <translation>
            <numerusform>Показани са първите {shown} от {n} ред.</numerusform>
            <numerusform>Показани са първите {shown} от {n} реда.</numerusform>
        </translation>
    </message>
    <message>
        <source>The formula applied to the summed counts of all comparisons.</source>
        <translation>Формулата, приложена към сумираните бройки от всички сравнения.</translation>
    </message>
    <message numerus="yes">
        <source>The gates were not armed for {n} objects, which went to the safe gate.</source>
        <translation>
            <numerusform>Клапите не са били активни за {n} обект, който е отишъл към безопасната клапа.</numerusform>
            <numerusform>Клапите не са били активни за {n} обекта, които са отишли към безопасната клапа.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grade given in this row.</source>
        <translation>Класът, даден в този ред.</translation>
    </message>
    <message>
        <source>The grade that wins the most pairs.</source>
        <translation>Класът, спечелил най-много двойки.</translation>
    </message>
    <message>
        <source>The grade whose mean is nearest, allowing for its spread. Simple and fast.</source>
        <translation>Класът с най-близък центроид, с отчитане на разсейването му. Прост и бърз метод.</translation>
    </message>
    <message>
        <source>The grade whose worst defeat is the mildest.</source>
        <translation>Класът, чиято най-тежка загуба е най-лека.</translation>
    </message>
    <message>
        <source>The grade with the largest sum of confidences.</source>
        <translation>Класът с най-голяма сума на увереностите.</translation>
    </message>
    <message>
        <source>The grade&apos;s share of the scores. It is no probability.</source>
        <translation>Делът на класа в оценките. Това не е вероятност.</translation>
    </message>
    <message>
        <source>The grades differ most in “{feature}”.</source>
        <translation>Класовете се различават най-много по „{feature}“.</translation>
    </message>
    <message>
        <source>The grades given by the expert whom the header names.</source>
        <translation>Класовете, дадени от експерта, посочен в заглавието.</translation>
    </message>
    <message>
        <source>The grades have an order, best first</source>
        <translation>Класовете са подредени, от най-добрия</translation>
    </message>
    <message>
        <source>The grades have no order.</source>
        <translation>Класовете нямат подредба.</translation>
    </message>
    <message>
        <source>The grades of a scale must be finite and all different.</source>
        <translation>Класовете в скалата трябва да са крайни и различни.</translation>
    </message>
    <message>
        <source>The grades of “{name}” have no order, so they have no median or mean.</source>
        <translation>Класовете на „{name}“ нямат подредба, затова нямат медиана или средно.</translation>
    </message>
    <message>
        <source>The header is one cell short, so the first column has no name.</source>
        <translation>Заглавният ред е с една клетка по-къс, затова първата колона няма име.</translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>Най-високите</translation>
    </message>
    <message>
        <source>The highest is best</source>
        <translation>По-висок е по-добър</translation>
    </message>
    <message>
        <source>The ids of weights and tiles</source>
        <translation>№ на теглилки и плочки</translation>
    </message>
    <message>
        <source>The incoming mix adds up to {total}, not 100%.</source>
        <translation>Сборът на входящия състав е {total}, а не 100%.</translation>
    </message>
    <message>
        <source>The incoming mix holds “{grade}”, but no sample has that grade.</source>
        <translation>Входящият състав съдържа „{grade}“, но няма проба от този клас.</translation>
    </message>
    <message>
        <source>The known grade of the pieces that are being fed</source>
        <translation>Известният клас на подаваните обекти</translation>
    </message>
    <message>
        <source>The known true grade.</source>
        <translation>Известният действителен клас.</translation>
    </message>
    <message>
        <source>The larger it is, the more the nearest samples alone decide.</source>
        <translation>Колкото е по-голяма, толкова повече решават само най-близките проби.</translation>
    </message>
    <message>
        <source>The largest {shown} of {total}</source>
        <translation>Най-големите {shown} от {total}</translation>
    </message>
    <message>
        <source>The last doubling, from {half} to {whole} training samples, is the guide; the next usually brings less.</source>
        <translation>Ориентир е последното удвояване, от {half} до {whole} обучаващи проби; следващото обикновено дава по-малко.</translation>
    </message>
    <message>
        <source>The last piece is still on {name}.</source>
        <translation>Предишният обект още е върху {name}.</translation>
    </message>
    <message>
        <source>The leader</source>
        <translation>Лидер</translation>
    </message>
    <message>
        <source>The leading model on this expert&apos;s samples, against the same truth.</source>
        <translation>Водещият модел върху пробите на този експерт, спрямо същите верни класове.</translation>
    </message>
    <message>
        <source>The limit of “{grade}” must lie above 0 and below 100%.</source>
        <translation>Лимитът за „{grade}“ трябва да е над 0 и под 100%.</translation>
    </message>
    <message>
        <source>The limits cannot be applied.</source>
        <translation>Лимитите не могат да се приложат.</translation>
    </message>
    <message>
        <source>The locked test lot was left out.</source>
        <translation>Заключената тестова партида е пропусната.</translation>
    </message>
    <message>
        <source>The log odds of being right, less those of chance. The panel&apos;s mean is 1.</source>
        <translation>Логаритъмът на шанса за верен отговор минус този при случаен избор. Средното за комисията е 1.</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>Най-ниските</translation>
    </message>
    <message>
        <source>The lowest is best</source>
        <translation>По-нисък е по-добър</translation>
    </message>
    <message>
        <source>The lowest score must lie below the highest, and the step must fit between them.</source>
        <translation>Най-ниският бал трябва да е под най-високия, а стъпката да се побира между тях.</translation>
    </message>
    <message>
        <source>The matrix is {rows} by {columns}, but needs a row and a column for each grade.</source>
        <translation>Матрицата е {rows} на {columns}, а са нужни ред и колона за всеки клас.</translation>
    </message>
    <message>
        <source>The mean of the grades&apos; recalls: a rare grade counts as much.</source>
        <translation>Средната пълнота на класовете: редкият клас тежи колкото останалите.</translation>
    </message>
    <message>
        <source>The mean over the whole lot.</source>
        <translation>Средно за цялата партида.</translation>
    </message>
    <message>
        <source>The mean recall of the grades that occur.</source>
        <translation>Средната пълнота на срещаните класове.</translation>
    </message>
    <message>
        <source>The mean squared error of the probability. Lower is better.</source>
        <translation>Средната квадратична грешка на вероятността. По-ниската е по-добра.</translation>
    </message>
    <message>
        <source>The middle vote, weighted by the ratings.</source>
        <translation>Медианата на гласовете, претеглени по рейтингите.</translation>
    </message>
    <message>
        <source>The model has no limits, so there is no verdict. Set them in Matrix.</source>
        <translation>Моделът няма лимити, затова няма заключение. Задайте ги в „Матрица“.</translation>
    </message>
    <message>
        <source>The model is ahead</source>
        <translation>Води моделът</translation>
    </message>
    <message>
        <source>The model is damaged: its parts do not fit together. Train it again.</source>
        <translation>Моделът е повреден: частите му не си съответстват. Обучете го отново.</translation>
    </message>
    <message>
        <source>The model is still being opened.</source>
        <translation>Моделът още се отваря.</translation>
    </message>
    <message>
        <source>The model needs a table with {count} features.</source>
        <translation>Моделът изисква таблица с брой признаци {count}.</translation>
    </message>
    <message>
        <source>The model needs {names}, which pictures do not yield. Give it a table.</source>
        <translation>Моделът изисква {names}, а това не се измерва от снимки. Подайте му таблица.</translation>
    </message>
    <message>
        <source>The model needs “{feature}”, and the sorter&apos;s channels are {channels}.</source>
        <translation>Моделът изисква „{feature}“, а каналите на сортировача са {channels}.</translation>
    </message>
    <message>
        <source>The model&apos;s share of right answers less the expert&apos;s, in points, on the same samples and truth. * marks a clear difference. A cell opens the samples that only the expert had right.</source>
        <translation>Делът верни отговори на модела минус този на експерта, в пунктове, при същите проби и верни класове. * означава явна разлика. Клетката отваря пробите, за които е прав само експертът.</translation>
    </message>
    <message numerus="yes">
        <source>The models learned the consensus; all are scored against the reference on {n} samples that they had not seen.</source>
        <translation>
            <numerusform>Моделите са обучени по консенсуса; всички са проверени спрямо еталона върху {n} непозната проба.</numerusform>
            <numerusform>Моделите са обучени по консенсуса; всички са проверени спрямо еталона върху {n} непознати проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>The most alike samples vote; one with a surer grade attracts from farther.</source>
        <translation>Гласуват най-сходните проби; тези с по-сигурен клас привличат по-отдалеч.</translation>
    </message>
    <message>
        <source>The name “{name}” is already in use.</source>
        <translation>Името „{name}“ вече се използва.</translation>
    </message>
    <message numerus="yes">
        <source>The newest {n} are shown.</source>
        <translation>
            <numerusform>Показан е най-новият {n}.</numerusform>
            <numerusform>Показани са най-новите {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next object is the calibration&apos;s check piece.</source>
        <translation>Следващият обект е контролният образец от калибрирането.</translation>
    </message>
    <message>
        <source>The number of independent samples must be above zero.</source>
        <translation>Броят на независимите проби трябва да е над нула.</translation>
    </message>
    <message>
        <source>The order leaves out {grades}. Name every grade in it.</source>
        <translation>Подредбата пропуска {grades}. Посочете всички класове.</translation>
    </message>
    <message>
        <source>The order names {grade} twice.</source>
        <translation>Подредбата съдържа {grade} два пъти.</translation>
    </message>
    <message>
        <source>The order names {grade}, which is no grade.</source>
        <translation>Подредбата съдържа {grade}, а такъв клас няма.</translation>
    </message>
    <message>
        <source>The order of grades lacks {grades}, found in column {column}.</source>
        <translation>В подредбата на класовете липсват {grades} от колона {column}.</translation>
    </message>
    <message>
        <source>The order of {attribute}</source>
        <translation>Подредбата на {attribute}</translation>
    </message>
    <message>
        <source>The ordered scale of {attribute} has no place for {grades}. Give the order of all grades, best first.</source>
        <translation>В подредената скала на {attribute} няма място за {grades}. Задайте подредбата на всички класове, от най-добрия.</translation>
    </message>
    <message>
        <source>The other scores run from {low} to {high}.</source>
        <translation>Другите балове са от {low} до {high}.</translation>
    </message>
    <message>
        <source>The others&apos; verdict</source>
        <translation>Мнение на другите</translation>
    </message>
    <message>
        <source>The panel&apos;s consensus</source>
        <translation>Консенсус на комисията</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Поставеният текст</translation>
    </message>
    <message>
        <source>The piece reaches the gate before it can move. Slow the belt down.</source>
        <translation>Обектът стига до клапата, преди тя да се задейства. Забавете лентата.</translation>
    </message>
    <message>
        <source>The project already holds all of this table.</source>
        <translation>Проектът вече съдържа цялата таблица.</translation>
    </message>
    <message>
        <source>The project has adopted another consensus: {rule}.</source>
        <translation>В проекта е приет друг консенсус: {rule}.</translation>
    </message>
    <message>
        <source>The project has no column “{name}”.</source>
        <translation>Проектът няма колона „{name}“.</translation>
    </message>
    <message>
        <source>The project has no grades yet. Import a table that has some.</source>
        <translation>В проекта още няма класове. Импортирайте таблица с класове.</translation>
    </message>
    <message>
        <source>The project has no pictures to measure.</source>
        <translation>В проекта няма снимки за измерване.</translation>
    </message>
    <message>
        <source>The project has no results to report yet.</source>
        <translation>Проектът още няма резултати за отчет.</translation>
    </message>
    <message>
        <source>The project has no sorter. Add one in the Rig tab.</source>
        <translation>Проектът няма сортировач. Добавете го в раздела „Стенд“.</translation>
    </message>
    <message>
        <source>The project has {column} as a number. Delete it there to import it as a category.</source>
        <translation>В проекта колона {column} е числова. Изтрийте я там, за да я импортирате като категория.</translation>
    </message>
    <message>
        <source>The project has {name} as grades, not as scores.</source>
        <translation>В проекта {name} се оценява с класове, а не с балове.</translation>
    </message>
    <message>
        <source>The project is damaged: {cause}.</source>
        <translation>Проектът е повреден: {cause}.</translation>
    </message>
    <message>
        <source>The published rule, after its two stages</source>
        <translation>Оригиналното правило след двата етапа</translation>
    </message>
    <message>
        <source>The rating of {expert}</source>
        <translation>Рейтингът на {expert}</translation>
    </message>
    <message>
        <source>The rating of {expert} must be 0 or more.</source>
        <translation>Рейтингът на {expert} трябва да е 0 или повече.</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <translation>Записът свърши.</translation>
    </message>
    <message>
        <source>The reference is “{grade}”.</source>
        <translation>Еталонът е „{grade}“.</translation>
    </message>
    <message>
        <source>The reference of sample {id}</source>
        <translation>Еталонът на проба {id}</translation>
    </message>
    <message>
        <source>The reference {value} is not a number.</source>
        <translation>Еталонът {value} не е число.</translation>
    </message>
    <message>
        <source>The row loses</source>
        <translation>Редът губи</translation>
    </message>
    <message>
        <source>The row wins</source>
        <translation>Редът печели</translation>
    </message>
    <message>
        <source>The rows differ in length: row 1 has {first} cells, row {row} has {found}.</source>
        <translation>Редовете имат различен брой клетки: {first} в ред 1 и {found} в ред {row}.</translation>
    </message>
    <message>
        <source>The ruling is “{grade}”.</source>
        <translation>Решението е „{grade}“.</translation>
    </message>
    <message>
        <source>The runs are not scored</source>
        <translation>Резултатите не са изчислени</translation>
    </message>
    <message>
        <source>The same for every sample</source>
        <translation>Еднакви за всички проби</translation>
    </message>
    <message>
        <source>The sample keeps its picture</source>
        <translation>Пробата запазва снимката си</translation>
    </message>
    <message>
        <source>The samples&apos; mean votes do not differ.</source>
        <translation>Средните оценки на пробите не се различават.</translation>
    </message>
    <message>
        <source>The scale has changed since this run. Train again to keep the limits.</source>
        <translation>Скалата е променена след този експеримент. Обучете отново, за да се спазват лимитите.</translation>
    </message>
    <message>
        <source>The scores run from {low} to {high}.</source>
        <translation>Баловете са от {low} до {high}.</translation>
    </message>
    <message>
        <source>The scores tie, so the larger grade wins.</source>
        <translation>Оценките са равни, затова печели по-големият клас.</translation>
    </message>
    <message>
        <source>The search decides on the selected features</source>
        <translation>Търсенето решава за избраните признаци</translation>
    </message>
    <message>
        <source>The search is deleted.</source>
        <translation>Търсенето е изтрито.</translation>
    </message>
    <message>
        <source>The search stops at {size} features by default.</source>
        <translation>По подразбиране търсенето спира при {size} признака.</translation>
    </message>
    <message>
        <source>The selected samples, or all of the list if none is selected.</source>
        <translation>Избраните проби или целият списък, ако няма избрани.</translation>
    </message>
    <message>
        <source>The sensors&apos; standard deviation, against the apples&apos; own.</source>
        <translation>Стандартното отклонение на сензорите спрямо това на ябълките.</translation>
    </message>
    <message>
        <source>The separator must be one character, such as a comma or a tab.</source>
        <translation>Разделителят трябва да е един знак, например запетая или табулация.</translation>
    </message>
    <message>
        <source>The setting {name} is wrong: {cause}.</source>
        <translation>Настройката {name} е грешна: {cause}.</translation>
    </message>
    <message>
        <source>The setting {name} must be a number from {low} to {high}.</source>
        <translation>Настройката {name} трябва да е число от {low} до {high}.</translation>
    </message>
    <message>
        <source>The setting {name} must be a whole number from {low} to {high}.</source>
        <translation>Настройката {name} трябва да е цяло число от {low} до {high}.</translation>
    </message>
    <message>
        <source>The setting {name} must be one of: {choices}.</source>
        <translation>Настройката {name} трябва да е едно от: {choices}.</translation>
    </message>
    <message>
        <source>The setting {name} must be true or false.</source>
        <translation>Настройката {name} трябва да е true или false.</translation>
    </message>
    <message>
        <source>The share of a sample&apos;s pairs of votes that agree.</source>
        <translation>Делът на съвпадащите двойки гласове за една проба.</translation>
    </message>
    <message>
        <source>The share of all that comes in that goes to this bin.</source>
        <translation>Делът от всичко постъпило, който отива в този контейнер.</translation>
    </message>
    <message>
        <source>The share of the samples with a reference that get their reference grade.</source>
        <translation>Делът на пробите с еталон, които получават еталонния си клас.</translation>
    </message>
    <message>
        <source>The share of the variance that is due to the samples. First index: 1 if each sample has experts of its own, 2 if strictness counts as disagreement, 3 if it does not. Second index: 1 for one vote, k for the panel&apos;s mean.</source>
        <translation>Делът от дисперсията, дължащ се на пробите. Първи индекс: 1, ако всяка проба има свои експерти; 2, ако строгостта се брои за несъгласие; 3, ако не се брои. Втори индекс: 1 за един глас, k за средното на комисията.</translation>
    </message>
    <message>
        <source>The share of this grade&apos;s samples that vote for the sample</source>
        <translation>Делът на пробите от този клас, които гласуват за пробата</translation>
    </message>
    <message>
        <source>The smallest size within one standard error of the best.</source>
        <translation>Най-малкият размер в рамките на една стандартна грешка от най-добрия.</translation>
    </message>
    <message>
        <source>The sorter did not answer the command {name}.</source>
        <translation>Сортировачът не отговори на командата {name}.</translation>
    </message>
    <message>
        <source>The sorter does not start. Check that it can receive.</source>
        <translation>Сортировачът не тръгва. Проверете дали приема данни.</translation>
    </message>
    <message>
        <source>The sorter has no such gate, or cannot keep that timing.</source>
        <translation>Сортировачът няма такава клапа или не може да спази тези времена.</translation>
    </message>
    <message>
        <source>The sorter is running. Stop it first.</source>
        <translation>Сортировачът работи. Първо го спрете.</translation>
    </message>
    <message numerus="yes">
        <source>The sorter never said where {n} objects went. Inspect the bins.</source>
        <translation>
            <numerusform>Сортировачът не съобщи къде е отишъл {n} обект. Проверете контейнерите.</numerusform>
            <numerusform>Сортировачът не съобщи къде са отишли {n} обекта. Проверете контейнерите.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sorter refused the command {name}: {cause}.</source>
        <translation>Сортировачът отказа командата {name}: {cause}.</translation>
    </message>
    <message numerus="yes">
        <source>The sorter sent {n} objects to other gates than it was told.</source>
        <translation>
            <numerusform>Сортировачът насочи {n} обект към клапа, различна от зададената.</numerusform>
            <numerusform>Сортировачът насочи {n} обекта към клапи, различни от зададените.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sorter speaks version {theirs} of the protocol, and GradeStudio {ours}.</source>
        <translation>Сортировачът използва версия {theirs} на протокола, а GradeStudio – {ours}.</translation>
    </message>
    <message>
        <source>The sorter was reset in mid-run. Check its power.</source>
        <translation>Сортировачът се рестартира по време на работа. Проверете захранването му.</translation>
    </message>
    <message>
        <source>The sorter&apos;s calibration has no check piece.</source>
        <translation>Калибрирането на сортировача няма контролен образец.</translation>
    </message>
    <message>
        <source>The spread is rough with under {count} passes.</source>
        <translation>При под {count} измервания разсейването е приблизително.</translation>
    </message>
    <message>
        <source>The subfolders&apos; names are grades</source>
        <translation>Имената на подпапките са класове</translation>
    </message>
    <message>
        <source>The subsets that beat every cheaper one.</source>
        <translation>Наборите, които превъзхождат всички по-евтини.</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Езикът на системата</translation>
    </message>
    <message>
        <source>The table has no column “{name}”.</source>
        <translation>Таблицата няма колона „{name}“.</translation>
    </message>
    <message>
        <source>The table has no row {row} to correct.</source>
        <translation>Таблицата няма ред {row} за поправка.</translation>
    </message>
    <message>
        <source>The table has several columns “{name}”.</source>
        <translation>Таблицата има няколко колони „{name}“.</translation>
    </message>
    <message>
        <source>The table holds no grade for {attribute}.</source>
        <translation>Таблицата не съдържа клас за {attribute}.</translation>
    </message>
    <message>
        <source>The table needs the columns {names}.</source>
        <translation>Таблицата трябва да има колоните {names}.</translation>
    </message>
    <message>
        <source>The table shows</source>
        <translation>Таблицата показва</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>Първите редове на таблицата</translation>
    </message>
    <message>
        <source>The text cannot be read as a matrix.</source>
        <translation>Текстът не може да се прочете като матрица.</translation>
    </message>
    <message>
        <source>The ticked classifiers are tested on the same unseen samples, beside the baseline and your experts.</source>
        <translation>Отметнатите класификатори се тестват върху едни и същи непознати проби, заедно с базовия модел и вашите експерти.</translation>
    </message>
    <message>
        <source>The totals were left out.</source>
        <translation>Сборовете са пропуснати.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Преводите са направени от езиков модел.</translation>
    </message>
    <message>
        <source>The true value is the gain times the device&apos;s reading, plus the offset.</source>
        <translation>Действителната стойност е усилването по показанието на устройството плюс отместването.</translation>
    </message>
    <message>
        <source>The two columns share no grade. Check that they name grades alike.</source>
        <translation>Двете колони нямат общ клас. Проверете дали класовете са наименувани еднакво.</translation>
    </message>
    <message>
        <source>The two stages cannot run</source>
        <translation>Двата етапа не могат да се изпълнят</translation>
    </message>
    <message>
        <source>The two stages keep {kept} of {features} features and {left} of {size} samples.</source>
        <translation>Двата етапа запазват {kept} от {features} признака и {left} от {size} проби.</translation>
    </message>
    <message>
        <source>The two stages were cancelled</source>
        <translation>Двата етапа са прекратени</translation>
    </message>
    <message>
        <source>The values set by hand do not fit these features and grades.</source>
        <translation>Ръчно зададените стойности не отговарят на тези признаци и класове.</translation>
    </message>
    <message>
        <source>The verdict comes when the lot ends.</source>
        <translation>Заключението се дава в края на партидата.</translation>
    </message>
    <message>
        <source>The verdict holds for the mix of grades that was fed.</source>
        <translation>Заключението важи за подадения състав от класове.</translation>
    </message>
    <message>
        <source>The vote of {expert} for sample {id}</source>
        <translation>Гласът на {expert} за проба {id}</translation>
    </message>
    <message>
        <source>The vote of {expert} in trial {trial}.</source>
        <translation>Гласът на {expert} в опит {trial}.</translation>
    </message>
    <message numerus="yes">
        <source>The votes are split on {n} samples.</source>
        <translation>
            <numerusform>Гласовете се разминават за {n} проба.</numerusform>
            <numerusform>Гласовете се разминават за {n} проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>The votes yield no grade.</source>
        <translation>Гласовете не дават клас.</translation>
    </message>
    <message>
        <source>The votes yield “{grade}”.</source>
        <translation>Гласовете дават „{grade}“.</translation>
    </message>
    <message>
        <source>The weight of this expert&apos;s vote in the consensus.</source>
        <translation>Теглото на гласа на този експерт в консенсуса.</translation>
    </message>
    <message>
        <source>The weights are learned anew when you let go.</source>
        <translation>Теглата се преизчисляват, когато пуснете.</translation>
    </message>
    <message>
        <source>The weights must be one of: {names}.</source>
        <translation>Теглата трябва да са едни от следните: {names}.</translation>
    </message>
    <message>
        <source>The white of {name} is clipped at {value}. Shorten the exposure, and measure dark and white again.</source>
        <translation>Бялото на {name} е наситено при {value}. Скъсете експозицията и измерете отново тъмното и бялото.</translation>
    </message>
    <message>
        <source>The white of {name} is too close to its dark. Check the lamp.</source>
        <translation>Бялото на {name} е твърде близо до тъмното. Проверете лампата.</translation>
    </message>
    <message>
        <source>The window was killed, so sorting stopped.</source>
        <translation>Прозорецът беше затворен принудително и сортирането спря.</translation>
    </message>
    <message>
        <source>The {count} leading classifiers are drawn.</source>
        <translation>Показани са водещите класификатори ({count}).</translation>
    </message>
    <message>
        <source>The ε of “{feature}” is locked.</source>
        <translation>ε за „{feature}“ е заключено.</translation>
    </message>
    <message>
        <source>There are no features to learn from. Import a table of measurements.</source>
        <translation>Няма признаци за обучение. Импортирайте таблица с измервания.</translation>
    </message>
    <message>
        <source>There are no features yet. Measure the pictures in the Samples tab.</source>
        <translation>Още няма признаци. Измерете снимките в раздела „Проби“.</translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation>Няма проби.</translation>
    </message>
    <message>
        <source>There are only {units} independent samples or groups, so {units} folds were used instead of {asked}.</source>
        <translation>Има само {units} независими проби или групи, затова блоковете са {units} вместо {asked}.</translation>
    </message>
    <message>
        <source>There is no attribute “{name}”. The project has: {names}.</source>
        <translation>Няма показател „{name}“. Проектът съдържа: {names}.</translation>
    </message>
    <message>
        <source>There is no encoding {encoding}.</source>
        <translation>Няма кодировка {encoding}.</translation>
    </message>
    <message>
        <source>There is no expert {expert} to rate. The experts are: {names}.</source>
        <translation>Няма експерт {expert}, на когото да се зададе рейтинг. Експертите са: {names}.</translation>
    </message>
    <message>
        <source>There is no feature “{name}”.</source>
        <translation>Няма признак „{name}“.</translation>
    </message>
    <message>
        <source>There is no folder {folder}.</source>
        <translation>Няма папка {folder}.</translation>
    </message>
    <message>
        <source>There is no grade “{name}”. The grades are {grades}.</source>
        <translation>Няма клас „{name}“. Класовете са {grades}.</translation>
    </message>
    <message>
        <source>There is no graded sample with a weight above zero to train on.</source>
        <translation>Няма оценена проба с тегло над нула за обучение.</translation>
    </message>
    <message>
        <source>There is no lot “{name}”. The lots are {names}.</source>
        <translation>Няма партида „{name}“. Партидите са {names}.</translation>
    </message>
    <message>
        <source>There is no model named {name}. Choose from: {names}.</source>
        <translation>Няма модел с име {name}. Изберете от: {names}.</translation>
    </message>
    <message>
        <source>There is no port {port}. Plug the device in and choose its port.</source>
        <translation>Няма порт {port}. Включете устройството и изберете порта му.</translation>
    </message>
    <message>
        <source>There is no project {file}.</source>
        <translation>Няма проект {file}.</translation>
    </message>
    <message>
        <source>There is no room for a backup in {folder}.</source>
        <translation>В {folder} няма място за резервно копие.</translation>
    </message>
    <message>
        <source>There is no sample with the id “{id}”.</source>
        <translation>Няма проба с ID „{id}“.</translation>
    </message>
    <message>
        <source>There is no such calibration. The newest are {names}.</source>
        <translation>Няма такова калибриране. Най-новите са {names}.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Няма достатъчно памет за това.</translation>
    </message>
    <message>
        <source>There is nothing to show here</source>
        <translation>Тук няма какво да се покаже</translation>
    </message>
    <message>
        <source>There is one classifier for each pair of grades, and a rule joins their answers. None of those shown here was trained on this sample.</source>
        <translation>За всяка двойка класове има по един класификатор, а правило обединява отговорите им. Нито един от показаните не е обучен с тази проба.</translation>
    </message>
    <message>
        <source>There must be one predicted grade for each actual grade.</source>
        <translation>На всеки действителен клас трябва да отговаря един прогнозиран.</translation>
    </message>
    <message>
        <source>There must be one weight for each sample.</source>
        <translation>Трябва да има по едно тегло за всяка проба.</translation>
    </message>
    <message>
        <source>These are scores, to be averaged</source>
        <translation>Това са балове за осредняване</translation>
    </message>
    <message>
        <source>These experts have nothing to add about these samples.</source>
        <translation>Тези експерти няма какво да добавят за тези проби.</translation>
    </message>
    <message>
        <source>These files hold nothing new.</source>
        <translation>В тези файлове няма нищо ново.</translation>
    </message>
    <message>
        <source>These votes already have a scale.</source>
        <translation>Тези гласове вече имат скала.</translation>
    </message>
    <message>
        <source>They cannot be compared in this way yet</source>
        <translation>Още не могат да се сравнят по този начин</translation>
    </message>
    <message>
        <source>They differ on {count} of {size} answers: the first is right on {first}, the second on {second}.</source>
        <translation>Различават се в {count} от {size} отговора: първият е прав в {first}, вторият – в {second}.</translation>
    </message>
    <message>
        <source>They drop the features, and then the samples, that mislead it.</source>
        <translation>Те премахват подвеждащите признаци, а после и подвеждащите проби.</translation>
    </message>
    <message>
        <source>They have no order</source>
        <translation>Нямат подредба</translation>
    </message>
    <message>
        <source>They start as AIAG&apos;s guide values. Check them against your own standard.</source>
        <translation>Началните стойности са критериите на AIAG. Сверете ги със своя стандарт.</translation>
    </message>
    <message>
        <source>They use the published rule, and remove samples until it recognises the rest. That is no accuracy: cross-validate to get one.</source>
        <translation>Те използват оригиналното правило и премахват проби, докато то разпознае останалите. Това не е точност: за нея направете крос-валидация.</translation>
    </message>
    <message>
        <source>This device is simulated. No real instrument or reference was measured.</source>
        <translation>Това устройство е симулирано. Не е измерван реален уред или еталон.</translation>
    </message>
    <message>
        <source>This expert graded no sample twice.</source>
        <translation>Този експерт не е оценил нито една проба два пъти.</translation>
    </message>
    <message>
        <source>This expert graded no such sample.</source>
        <translation>Този експерт не е оценявал такава проба.</translation>
    </message>
    <message>
        <source>This expert&apos;s vote</source>
        <translation>Глас на експерта</translation>
    </message>
    <message>
        <source>This feature has no weight now, so nothing changes until you let go.</source>
        <translation>Сега този признак няма тегло, затова нищо не се променя, докато не пуснете.</translation>
    </message>
    <message>
        <source>This feature is switched off. Tick it in the list to let it vote.</source>
        <translation>Този признак е изключен. Отметнете го в списъка, за да гласува.</translation>
    </message>
    <message>
        <source>This feature is the same in all graded samples, so it cannot tell them apart.</source>
        <translation>Този признак е еднакъв във всички оценени проби и не ги различава.</translation>
    </message>
    <message>
        <source>This is the classifier&apos;s own matrix, before the limits.</source>
        <translation>Това е собствената матрица на класификатора, преди лимитите.</translation>
    </message>
    <message numerus="yes">
        <source>This lot has been used for {n} tests; each further one makes it less of a test.</source>
        <translation>
            <numerusform>Тази партида е използвана за {n} тест; с всеки следващ тя губи стойност като тест.</numerusform>
            <numerusform>Тази партида е използвана за {n} теста; с всеки следващ тя губи стойност като тест.</numerusform>
        </translation>
    </message>
    <message>
        <source>This lot has no log</source>
        <translation>Тази партида няма дневник</translation>
    </message>
    <message>
        <source>This lot is simulated. No real object was measured or sorted.</source>
        <translation>Тази партида е симулирана. Не са измервани или сортирани реални обекти.</translation>
    </message>
    <message>
        <source>This lot is still running, or the program was killed. The figures cover the first {seconds} s.</source>
        <translation>Партидата още се сортира или програмата е била прекратена. Данните обхващат първите {seconds} s.</translation>
    </message>
    <message>
        <source>This project&apos;s recipes</source>
        <translation>Рецепти на проекта</translation>
    </message>
    <message>
        <source>This run was only tested, so it has no model.</source>
        <translation>Този експеримент е само тестван, затова няма модел.</translation>
    </message>
    <message>
        <source>This search around {model} would take about {minutes} minutes in each fold, and the limit is {limit}. Try fewer sizes, another method or a faster classifier.</source>
        <translation>Това търсене с {model} би отнело около {minutes} мин за всеки блок при ограничение {limit}. Опитайте с по-малко размери, друг метод или по-бърз класификатор.</translation>
    </message>
    <message>
        <source>This search was made with other features forced in or banned.</source>
        <translation>Това търсене е с други задължителни или забранени признаци.</translation>
    </message>
    <message numerus="yes">
        <source>This search will take about {n} minutes. Fewer sizes or a faster classifier would shorten it.</source>
        <translation>
            <numerusform>Търсенето ще отнеме около {n} минута. По-малко размери или по-бърз класификатор ще го съкратят.</numerusform>
            <numerusform>Търсенето ще отнеме около {n} минути. По-малко размери или по-бърз класификатор ще го съкратят.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sorter is simulated. Ctrl+C ends it.</source>
        <translation>Този сортировач е симулиран. Ctrl+C го спира.</translation>
    </message>
    <message>
        <source>This statistic needs the order of the grades. Give the scale.</source>
        <translation>Тази статистика изисква подредба на класовете. Задайте скалата.</translation>
    </message>
    <message>
        <source>This statistic needs to know who gave each vote.</source>
        <translation>За тази статистика трябва да се знае кой е дал всеки глас.</translation>
    </message>
    <message>
        <source>This version of GradeStudio does not know models of the kind {kind}.</source>
        <translation>Тази версия на GradeStudio не познава модели от вида {kind}.</translation>
    </message>
    <message>
        <source>This version of GradeStudio has no protocol “{name}”.</source>
        <translation>Тази версия на GradeStudio няма протокол „{name}“.</translation>
    </message>
    <message>
        <source>Those selected in another tab or in the matrix</source>
        <translation>Избраните в друг раздел или в матрицата</translation>
    </message>
    <message>
        <source>Those without a vote</source>
        <translation>Без глас</translation>
    </message>
    <message>
        <source>Three ordered grades, five simulated experts, drawn pictures.</source>
        <translation>Три подредени класа, петима симулирани експерти, рисувани изображения.</translation>
    </message>
    <message>
        <source>Three standard deviations. A piece this near to a limit may go either way.</source>
        <translation>Три стандартни отклонения. Обект толкова близо до граница може да попадне от всяка страна.</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Прагове</translation>
    </message>
    <message>
        <source>Tick at least one classifier.</source>
        <translation>Отметнете поне един класификатор.</translation>
    </message>
    <message>
        <source>Tick the channels to measure.</source>
        <translation>Отметнете каналите за измерване.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Равенство</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Равенства</translation>
    </message>
    <message>
        <source>Time, ms</source>
        <translation>Време, ms</translation>
    </message>
    <message>
        <source>To grade one sample, on the computer that made the run.</source>
        <translation>За оценка на една проба, на компютъра, провел експеримента.</translation>
    </message>
    <message>
        <source>To weigh costs, give each feature a cost or ban it.</source>
        <translation>За да се отчитат цените, задайте цена на всеки признак или го забранете.</translation>
    </message>
    <message>
        <source>Tolerance ±</source>
        <translation>Допуск ±</translation>
    </message>
    <message>
        <source>Too few samples have votes of the same experts.</source>
        <translation>Твърде малко проби имат гласове от едни и същи експерти.</translation>
    </message>
    <message>
        <source>Too rare: {grades}.</source>
        <translation>Твърде редки: {grades}.</translation>
    </message>
    <message>
        <source>Took row {row} for the columns&apos; units.</source>
        <translation>Ред {row} е приет за мерни единици на колоните.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Общ бал</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Трафик</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Train a classifier to see which grades it confuses, and how often.</source>
        <translation>Обучете класификатор, за да видите кои класове бърка и колко често.</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>Ново обучение</translation>
    </message>
    <message>
        <source>Train again to see how each sample&apos;s pairs come out.</source>
        <translation>Обучете отново, за да видите резултатите по двойки за всяка проба.</translation>
    </message>
    <message>
        <source>Train it</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Train it on all samples, to save it or to grade with it</source>
        <translation>Обучение с всички проби, за да го запазите или да оценявате с него</translation>
    </message>
    <message>
        <source>Train one, and try it here on the simulated apple sorter or on your own.</source>
        <translation>Обучете модел и го изпитайте тук със симулирания сортировач на ябълки или със своя.</translation>
    </message>
    <message>
        <source>Train with these ε</source>
        <translation>Обучение с тези ε</translation>
    </message>
    <message>
        <source>Train with this subset</source>
        <translation>Обучение с този набор</translation>
    </message>
    <message>
        <source>Train {model}</source>
        <translation>Обучение на {model}</translation>
    </message>
    <message>
        <source>Training on all samples</source>
        <translation>Обучение с всички проби</translation>
    </message>
    <message>
        <source>Training samples</source>
        <translation>Обучаващи проби</translation>
    </message>
    <message>
        <source>Training the pairs that graded this sample…</source>
        <translation>Обучение на двойките, оценили тази проба…</translation>
    </message>
    <message>
        <source>Training {model}</source>
        <translation>Обучение на {model}</translation>
    </message>
    <message>
        <source>Training “{model}” on fewer samples…</source>
        <translation>Обучение на „{model}“ с по-малко проби…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Обучение…</translation>
    </message>
    <message>
        <source>Treat the selected grades as one, in a second attribute. No vote changes.</source>
        <translation>Избраните класове се анализират като един, във втори показател. Гласовете не се променят.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Дървета</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Опит</translation>
    </message>
    <message>
        <source>Tries several kinds of classifier on your samples, and blends the best.</source>
        <translation>Изпитва няколко вида класификатори върху пробите ви и съчетава най-добрите.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Действително</translation>
    </message>
    <message>
        <source>True grade</source>
        <translation>Действителен клас</translation>
    </message>
    <message>
        <source>True grades in rows</source>
        <translation>Действителни класове по редове</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Действителна стойност</translation>
    </message>
    <message>
        <source>True {channel}</source>
        <translation>{channel}, действителна стойност</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Нов опит</translation>
    </message>
    <message>
        <source>Try the simulated sorter</source>
        <translation>Симулиран сортировач</translation>
    </message>
    <message>
        <source>Try this size</source>
        <translation>Избор на този размер</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>Tune all ε</source>
        <translation>Настройка на всички ε</translation>
    </message>
    <message>
        <source>Tuned by hand on these same samples, so the figures are optimistic.</source>
        <translation>Настройката е ръчна, по същите проби, затова резултатите са оптимистични.</translation>
    </message>
    <message>
        <source>Tuned by hand, optimistic</source>
        <translation>Ръчна настройка, оптимистично</translation>
    </message>
    <message>
        <source>Tuning on the locked test lot would use it up. Choose a cross-validated run.</source>
        <translation>Настройка по заключената тестова партида би я изчерпала. Изберете експеримент с крос-валидация.</translation>
    </message>
    <message>
        <source>Tuning to the limits</source>
        <translation>Настройка по лимитите</translation>
    </message>
    <message>
        <source>Tuning took the leave-one-out accuracy from {before} to {after}. Cross-validate to see whether that holds.</source>
        <translation>Настройката промени точността при leave-one-out от {before} на {after}. Проверете с крос-валидация дали това се потвърждава.</translation>
    </message>
    <message>
        <source>Two channels fill {feature}. Give one another feature.</source>
        <translation>Два канала попълват {feature}. Задайте друг признак на единия.</translation>
    </message>
    <message>
        <source>Two stages</source>
        <translation>Два етапа</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}, the pieces of “{grade}” that were fed.</source>
        <translation>Въведете цяло число от 0 до {most} – броя подадени обекти от „{grade}“.</translation>
    </message>
    <message>
        <source>Type in a scale and the samples yourself.</source>
        <translation>Въведете сами скалата и пробите.</translation>
    </message>
    <message>
        <source>Type or paste the counts. The grades&apos; names are optional.</source>
        <translation>Въведете или поставете бройките. Имената на класовете са по желание.</translation>
    </message>
    <message>
        <source>Type the right score under “Read as”, or the same again to confirm it.</source>
        <translation>Въведете верния бал в „Чете се като“ или същия, за да го потвърдите.</translation>
    </message>
    <message>
        <source>Type what each of the selected features costs to measure</source>
        <translation>Въведете цената за измерване на всеки от избраните признаци</translation>
    </message>
    <message>
        <source>Type your answer, then press Enter</source>
        <translation>Въведете отговора и натиснете Enter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмяна</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Отключване</translation>
    </message>
    <message>
        <source>Unlock the test lot</source>
        <translation>Отключване на тестовата партида</translation>
    </message>
    <message>
        <source>Unlock ε of “{feature}”</source>
        <translation>Отключване на ε за „{feature}“</translation>
    </message>
    <message>
        <source>Unmatched files become new samples</source>
        <translation>Нови проби от файловете без съвпадение</translation>
    </message>
    <message>
        <source>Unplugging</source>
        <translation>Изваждане на кабела</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Нерешени</translation>
    </message>
    <message>
        <source>Until finished</source>
        <translation>До завършване</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Не се използва</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Нагоре</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Use these channels</source>
        <translation>Използване на тези канали</translation>
    </message>
    <message>
        <source>Use this consensus</source>
        <translation>Прилагане на консенсуса</translation>
    </message>
    <message>
        <source>Valid for (days)</source>
        <translation>Валидност (дни)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Стойност</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Заключение</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Заключения</translation>
    </message>
    <message>
        <source>Verdicts at each boundary</source>
        <translation>Заключения за всяка граница</translation>
    </message>
    <message>
        <source>Verdicts, accepting “{grades}”</source>
        <translation>Заключения при приемане на „{grades}“</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Version {version} does not apply: the device or its map has changed since.</source>
        <translation>Версия {version} не важи: оттогава устройството или картата му са променени.</translation>
    </message>
    <message>
        <source>Version {version} expired on {date}. Nothing is captured until it is renewed.</source>
        <translation>Версия {version} изтече на {date}. До подновяването ѝ нищо не се снема.</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Вертикална черта</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Изглед</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Глас</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Гласове</translation>
    </message>
    <message>
        <source>Votes by feature and grade</source>
        <translation>Гласове по признаци и класове</translation>
    </message>
    <message>
        <source>Votes in conflict</source>
        <translation>Гласове в конфликт</translation>
    </message>
    <message>
        <source>Votes that meet the reference, or else the verdict of the other experts.</source>
        <translation>Гласове, съвпадащи с еталона, а без еталон – с мнението на другите експерти.</translation>
    </message>
    <message>
        <source>Votes: {votes} of the {voters} samples of “{grade}”</source>
        <translation>Гласове: {votes} от {voters} проби от „{grade}“</translation>
    </message>
    <message>
        <source>WV among the grades of the nearest samples only.</source>
        <translation>WV само сред класовете на най-близките проби.</translation>
    </message>
    <message>
        <source>Waiting for steady readings</source>
        <translation>Изчакване на стабилни показания</translation>
    </message>
    <message>
        <source>Warm the device up and clean it. Skip any step that it does not need.</source>
        <translation>Оставете устройството да загрее и го почистете. Пропуснете ненужните стъпки.</translation>
    </message>
    <message>
        <source>Watch and capture</source>
        <translation>Следене и снемане</translation>
    </message>
    <message>
        <source>We cannot tell the classifiers apart by their ranks (Friedman&apos;s test, {p}).</source>
        <translation>Няма значима разлика между ранговете на класификаторите (тест на Фридман, {p}).</translation>
    </message>
    <message>
        <source>We cannot tell whether more grading would help: the last rise may be chance.</source>
        <translation>Не е ясно дали още оценени проби ще помогнат: последният ръст може да е случаен.</translation>
    </message>
    <message>
        <source>We cannot tell “{first}” and “{second}” apart.</source>
        <translation>Няма значима разлика между „{first}“ и „{second}“.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Уеб страница</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Тегло</translation>
    </message>
    <message>
        <source>Weighted kappa</source>
        <translation>Претеглена капа</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Претегляне</translation>
    </message>
    <message>
        <source>What is judged, and on which scale</source>
        <translation>Какво се оценява и по коя скала</translation>
    </message>
    <message>
        <source>What it costs to measure, in any one unit: money, seconds or sensors.</source>
        <translation>Цената на измерването в обща единица по избор: пари, секунди или сензори.</translation>
    </message>
    <message>
        <source>What the device read under its earlier calibration.</source>
        <translation>Показанието на устройството при предишното калибриране.</translation>
    </message>
    <message>
        <source>What the grade in this row is about.</source>
        <translation>За какво се отнася класът в този ред.</translation>
    </message>
    <message>
        <source>What the line reads in this byte order. Choose the one that is right.</source>
        <translation>Стойността на реда при този ред на байтовете. Изберете вярната.</translation>
    </message>
    <message>
        <source>What to grade</source>
        <translation>Какво се оценява</translation>
    </message>
    <message>
        <source>What to learn</source>
        <translation>Цел на обучението</translation>
    </message>
    <message>
        <source>What you measure appears here.</source>
        <translation>Измереното ще се появи тук.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Кога</translation>
    </message>
    <message>
        <source>When asked</source>
        <translation>При запитване</translation>
    </message>
    <message>
        <source>When its Print key is pressed</source>
        <translation>При натискане на бутона Print</translation>
    </message>
    <message>
        <source>Which classifier grades best?</source>
        <translation>Кой класификатор оценява най-добре?</translation>
    </message>
    <message>
        <source>Which grade is best?</source>
        <translation>Кой клас е най-добър?</translation>
    </message>
    <message>
        <source>Which samples</source>
        <translation>Кои проби</translation>
    </message>
    <message>
        <source>Which scores are best?</source>
        <translation>Кои балове са най-добри?</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Бяло</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кой</translation>
    </message>
    <message>
        <source>Who gave the grade in this row.</source>
        <translation>Кой е дал класа в този ред.</translation>
    </message>
    <message>
        <source>Who is grading?</source>
        <translation>Кой оценява?</translation>
    </message>
    <message>
        <source>Who rules</source>
        <translation>Кой решава</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation>Мотив (по желание)</translation>
    </message>
    <message>
        <source>Why this grade?</source>
        <translation>Защо този клас?</translation>
    </message>
    <message>
        <source>Will be saved as {file}</source>
        <translation>Ще се запази като {file}</translation>
    </message>
    <message>
        <source>Windows has no pseudo-terminals. Use the simulator in the Rig tab.</source>
        <translation>Windows няма псевдотерминали. Използвайте симулатора в раздела „Стенд“.</translation>
    </message>
    <message>
        <source>With 95% confidence. A part counts once, however often it is tried.</source>
        <translation>При доверителна вероятност 95%. Образецът се брои веднъж, колкото и пъти да е оценяван.</translation>
    </message>
    <message>
        <source>With a price for every grade, the bins are tuned for the most money.</source>
        <translation>Ако всеки клас има цена, контейнерите се настройват за най-голям приход.</translation>
    </message>
    <message>
        <source>With one vote a row, one column must be the grade. Choose it.</source>
        <translation>При един глас на ред една колона трябва да е класът. Изберете я.</translation>
    </message>
    <message>
        <source>With one vote a row, one column must be the sample id. Choose it.</source>
        <translation>При един глас на ред една колона трябва да е ID на пробата. Изберете я.</translation>
    </message>
    <message>
        <source>With subset and size chosen anew inside each fold.</source>
        <translation>Наборът и размерът се избират наново във всеки блок.</translation>
    </message>
    <message>
        <source>With the kept features, before any sample is removed</source>
        <translation>Със запазените признаци, преди премахването на проби</translation>
    </message>
    <message>
        <source>With the subset of this size chosen anew inside each fold.</source>
        <translation>Наборът с този размер се избира наново във всеки блок.</translation>
    </message>
    <message>
        <source>With them {share}, optimistic</source>
        <translation>С тях {share}, оптимистично</translation>
    </message>
    <message>
        <source>With these features and grades, the two stages take at most {most} samples. Use the rule without them.</source>
        <translation>При тези признаци и класове двата етапа допускат до {most} проби. Използвайте правилото без тях.</translation>
    </message>
    <message>
        <source>With these features, support sets take at most {most} samples, because they compare all pairs. Choose another rule.</source>
        <translation>При тези признаци опорните набори допускат до {most} проби, защото сравняват всички двойки. Изберете друго правило.</translation>
    </message>
    <message>
        <source>With this feature and those below it: the samples whose own grade has the largest mean vote when they are left out.</source>
        <translation>С този признак и тези под него: пробите, чийто собствен клас има най-голям среден глас, когато те не участват.</translation>
    </message>
    <message>
        <source>With weights, a near miss counts as partial agreement.</source>
        <translation>С тегла близките оценки се броят за частично съгласие.</translation>
    </message>
    <message numerus="yes">
        <source>With {n} features: {right} right, against {full} with all {total}.</source>
        <translation>
            <numerusform>С {n} признак: {right} верни срещу {full} с всичките {total}.</numerusform>
            <numerusform>С {n} признака: {right} верни срещу {full} с всичките {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Withdraw a ruling</source>
        <translation>Оттегляне на решение</translation>
    </message>
    <message>
        <source>Withdraw the ruling</source>
        <translation>Оттегляне</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Оттеглен</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>Задържани</translation>
    </message>
    <message>
        <source>Within appraiser</source>
        <translation>Вътрешна съгласуваност</translation>
    </message>
    <message>
        <source>Within its limits, “{grade}” takes {part} of all that comes in.</source>
        <translation>При спазени лимити „{grade}“ получава {part} от всичко постъпило.</translation>
    </message>
    <message>
        <source>Within its tolerance, as found and as left.</source>
        <translation>В допуска преди и след настройката.</translation>
    </message>
    <message>
        <source>Within ±{tolerance}</source>
        <translation>В рамките на ±{tolerance}</translation>
    </message>
    <message>
        <source>Within ±{tolerance}; was outside</source>
        <translation>В рамките на ±{tolerance}; беше извън</translation>
    </message>
    <message>
        <source>Without --arm, every object goes to the safe gate.</source>
        <translation>Без --arm всеки обект отива към безопасната клапа.</translation>
    </message>
    <message>
        <source>Without this sample&apos;s fold, too little was left to train pairs.</source>
        <translation>Без блока на тази проба остават твърде малко данни за обучение на двойките.</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>По-лош</translation>
    </message>
    <message>
        <source>Worse than the leader</source>
        <translation>Отстъпва на лидера</translation>
    </message>
    <message>
        <source>Worse than the leading model</source>
        <translation>Отстъпва на водещия модел</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>Ще стане</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Създаване на отчет</translation>
    </message>
    <message>
        <source>Write station files…</source>
        <translation>Файлове за станции…</translation>
    </message>
    <message>
        <source>Writing station files</source>
        <translation>Записване на файловете за станции</translation>
    </message>
    <message>
        <source>Writing the project</source>
        <translation>Записване на проекта</translation>
    </message>
    <message>
        <source>Writing {file}</source>
        <translation>Записване на {file}</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Грешни</translation>
    </message>
    <message>
        <source>Wrote in {folder}: {names}.</source>
        <translation>Записани в {folder}: {names}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Добив</translation>
    </message>
    <message>
        <source>Yield against purity</source>
        <translation>Добив и чистота</translation>
    </message>
    <message>
        <source>Yield: % of all that comes in</source>
        <translation>Добив: % от всичко постъпило</translation>
    </message>
    <message>
        <source>You have nothing to undo.</source>
        <translation>Нямате какво да отмените.</translation>
    </message>
    <message>
        <source>You may not open {port}. On Linux, run “sudo usermod -aG dialout $USER”, then log out and in again.</source>
        <translation>Нямате право да отворите {port}. В Linux изпълнете „sudo usermod -aG dialout $USER“, след което излезте и влезте отново.</translation>
    </message>
    <message>
        <source>You saw all samples when you set your values, so with them even this is optimistic. Only new samples can test them.</source>
        <translation>Задали сте стойностите си, виждайки всички проби, затова с тях дори това е оптимистично. Само нови проби могат да ги проверят.</translation>
    </message>
    <message>
        <source>Your last answer</source>
        <translation>Последният ви отговор</translation>
    </message>
    <message>
        <source>Your last answer was taken back.</source>
        <translation>Последният ви отговор е оттеглен.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Вашето име</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Нула</translation>
    </message>
    <message>
        <source>Zero and span</source>
        <translation>Нула и обхват</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличаване</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Намаляване</translation>
    </message>
    <message>
        <source>Zoom: + / −</source>
        <translation>Мащаб: + / −</translation>
    </message>
    <message>
        <source>a recording holds at most 50 MB</source>
        <translation>записът побира до 50 MB</translation>
    </message>
    <message>
        <source>a removed grade</source>
        <translation>премахнат клас</translation>
    </message>
    <message>
        <source>against</source>
        <translation>срещу</translation>
    </message>
    <message>
        <source>another program is using it; try again in a moment</source>
        <translation>използва се от друга програма; опитайте отново след малко</translation>
    </message>
    <message>
        <source>calibration {version}</source>
        <translation>калибриране {version}</translation>
    </message>
    <message>
        <source>cannot judge</source>
        <translation>без преценка</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>конфликт</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>празно</translation>
    </message>
    <message>
        <source>error</source>
        <translation>грешка</translation>
    </message>
    <message>
        <source>it holds an expert&apos;s votes</source>
        <translation>тя съдържа гласове на експерт</translation>
    </message>
    <message>
        <source>it is a copy of the grade</source>
        <translation>това е копие на класа</translation>
    </message>
    <message>
        <source>it is one of the parts that add up to the score</source>
        <translation>това е една от съставките на общия бал</translation>
    </message>
    <message>
        <source>it is read-only, or open in another program</source>
        <translation>той е само за четене или е отворен в друга програма</translation>
    </message>
    <message>
        <source>it is read-only, or was moved while open</source>
        <translation>той е само за четене или е преместен, докато е бил отворен</translation>
    </message>
    <message>
        <source>it is the grade in other numbers</source>
        <translation>това е класът с други числа</translation>
    </message>
    <message>
        <source>it is the grade in other words</source>
        <translation>това е класът с други думи</translation>
    </message>
    <message>
        <source>it is the total or mean of the experts&apos; scores</source>
        <translation>това е сборът или средното на експертните балове</translation>
    </message>
    <message>
        <source>it is too slow</source>
        <translation>записът е твърде бавен</translation>
    </message>
    <message>
        <source>it numbers the rows of a file that is sorted by grade</source>
        <translation>това са номерата на редовете във файл, подреден по клас</translation>
    </message>
    <message>
        <source>its drive is gone or full, or its folder may not be written</source>
        <translation>дискът му липсва или е пълен, или в папката не може да се записва</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>линейно</translation>
    </message>
    <message>
        <source>locked test lot</source>
        <translation>заключена тестова партида</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>без връзка</translation>
    </message>
    <message>
        <source>may hold at most</source>
        <translation>допуска до</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>нестабилно</translation>
    </message>
    <message>
        <source>no</source>
        <translation>не</translation>
    </message>
    <message>
        <source>no calibration</source>
        <translation>без калибриране</translation>
    </message>
    <message>
        <source>no order</source>
        <translation>без подредба</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>без единица</translation>
    </message>
    <message>
        <source>none</source>
        <translation>няма</translation>
    </message>
    <message>
        <source>not measurable</source>
        <translation>неизмеримо</translation>
    </message>
    <message>
        <source>now</source>
        <translation>сега</translation>
    </message>
    <message>
        <source>or drop one here</source>
        <translation>или я пуснете тук</translation>
    </message>
    <message>
        <source>ordinal</source>
        <translation>ординално</translation>
    </message>
    <message>
        <source>other grades</source>
        <translation>други класове</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>неактуално</translation>
    </message>
    <message>
        <source>overload</source>
        <translation>претоварване</translation>
    </message>
    <message>
        <source>quadratic</source>
        <translation>квадратично</translation>
    </message>
    <message>
        <source>removed grade</source>
        <translation>премахнат клас</translation>
    </message>
    <message>
        <source>running</source>
        <translation>в ход</translation>
    </message>
    <message>
        <source>save it as .png or .svg</source>
        <translation>запазете го като .png или .svg</translation>
    </message>
    <message>
        <source>selected: {count}</source>
        <translation>избрани: {count}</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>стабилно</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>прекъснато</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>дискът е пълен</translation>
    </message>
    <message>
        <source>the grade is cut from it, and it is the total or mean of {parts}</source>
        <translation>класът се определя по нея, а тя е сборът или средното на {parts}</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>равенство</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>неопределено</translation>
    </message>
    <message>
        <source>underload</source>
        <translation>под обхвата</translation>
    </message>
    <message>
        <source>unweighted</source>
        <translation>без тегла</translation>
    </message>
    <message>
        <source>worse grades</source>
        <translation>по-лоши класове</translation>
    </message>
    <message>
        <source>write COL=LOW:HIGH:STEP, not {text}</source>
        <translation>напишете COL=LOW:HIGH:STEP, а не {text}</translation>
    </message>
    <message>
        <source>write EXPERT=NUMBER, not {text}</source>
        <translation>напишете EXPERT=NUMBER, а не {text}</translation>
    </message>
    <message>
        <source>write ROW:COL=VALUE, not {text}</source>
        <translation>напишете ROW:COL=VALUE, а не {text}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>{attribute} has only one grade, {grade}, and a scale needs at least two. Check the column of grades, or name the other grades in the order.</source>
        <translation>{attribute} има само един клас, {grade}, а скалата изисква поне два. Проверете колоната с класове или посочете другите класове в подредбата.</translation>
    </message>
    <message>
        <source>{cause} Add --replace to allow it.</source>
        <translation>{cause} Добавете --replace, за да го разрешите.</translation>
    </message>
    <message>
        <source>{cause} Nothing was merged.</source>
        <translation>{cause} Нищо не е обединено.</translation>
    </message>
    <message>
        <source>{cause} Use --order.</source>
        <translation>{cause} Използвайте --order.</translation>
    </message>
    <message>
        <source>{code} is measured.</source>
        <translation>Проба {code} е измерена.</translation>
    </message>
    <message>
        <source>{code} was not measured. {reason}</source>
        <translation>Проба {code} не е измерена. {reason}</translation>
    </message>
    <message>
        <source>{column} cannot be infinite.</source>
        <translation>Стойността в {column} не може да е безкрайна.</translation>
    </message>
    <message>
        <source>{column} is a note, not a feature: it has too many different values for a category.</source>
        <translation>{column} е бележка, а не признак: има твърде много различни стойности за категория.</translation>
    </message>
    <message>
        <source>{column} is left out: it is empty.</source>
        <translation>Колона {column} е пропусната: празна е.</translation>
    </message>
    <message>
        <source>{column} is left out: it varies between the rows of a sample.</source>
        <translation>Колона {column} е пропусната: различава се между редовете на една проба.</translation>
    </message>
    <message>
        <source>{column} is the sum of the other scores, and will follow them.</source>
        <translation>{column} е сборът на другите балове и ще се изчислява от тях.</translation>
    </message>
    <message>
        <source>{column} of sample {id}</source>
        <translation>{column} на проба {id}</translation>
    </message>
    <message>
        <source>{count} pixels</source>
        <translation>{count} пиксела</translation>
    </message>
    <message numerus="yes">
        <source>{description}: {n} samples</source>
        <translation>
            <numerusform>{description}: {n} проба</numerusform>
            <numerusform>{description}: {n} проби</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {count} are done.</source>
        <translation>Готови: {done} от {count}.</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>Готови: {done} от {total}</translation>
    </message>
    <message>
        <source>{expert} graded {true} as {given}</source>
        <translation>{expert} оценява {true} като {given}</translation>
    </message>
    <message>
        <source>{feature} is in “{unit}”, but the device reports “{theirs}”. Set the device to that unit, calibrate it, or let it fill another feature.</source>
        <translation>{feature} е в „{unit}“, а устройството отчита в „{theirs}“. Задайте му тази единица, калибрирайте го или му посочете друг признак.</translation>
    </message>
    <message>
        <source>{feature}, in {shown} of {count} grades</source>
        <translation>{feature}, в {shown} от {count} класа</translation>
    </message>
    <message>
        <source>{file} adds: {things}.</source>
        <translation>{file} добавя: {things}.</translation>
    </message>
    <message>
        <source>{file} already exists. Add --replace to replace it.</source>
        <translation>{file} вече съществува. Добавете --replace, за да го замените.</translation>
    </message>
    <message>
        <source>{file} already exists. Choose another name.</source>
        <translation>{file} вече съществува. Изберете друго име.</translation>
    </message>
    <message>
        <source>{file} belongs to another project.</source>
        <translation>{file} принадлежи на друг проект.</translation>
    </message>
    <message>
        <source>{file} cannot be imported as it stands.</source>
        <translation>{file} не може да се импортира в този вид.</translation>
    </message>
    <message>
        <source>{file} cannot be read as a picture.</source>
        <translation>{file} не може да се прочете като снимка.</translation>
    </message>
    <message>
        <source>{file} does not exist.</source>
        <translation>{file} не съществува.</translation>
    </message>
    <message>
        <source>{file} has a header but no rows.</source>
        <translation>{file} има заглавен ред, но няма данни.</translation>
    </message>
    <message>
        <source>{file} has a header, but no rows.</source>
        <translation>{file} има заглавен ред, но няма данни.</translation>
    </message>
    <message>
        <source>{file} has a password. Save a copy without it.</source>
        <translation>{file} е защитен с парола. Запазете копие без нея.</translation>
    </message>
    <message>
        <source>{file} has a row that is too long to read.</source>
        <translation>{file} съдържа ред, твърде дълъг за прочитане.</translation>
    </message>
    <message>
        <source>{file} has more than {limit} columns.</source>
        <translation>{file} има над {limit} колони.</translation>
    </message>
    <message>
        <source>{file} has more than {limit} megapixels.</source>
        <translation>{file} е над {limit} мегапиксела.</translation>
    </message>
    <message>
        <source>{file} has more than {limit} rows.</source>
        <translation>{file} има над {limit} реда.</translation>
    </message>
    <message>
        <source>{file} has no column {column}. Its columns are {names}.</source>
        <translation>{file} няма колона {column}. Колоните са {names}.</translation>
    </message>
    <message>
        <source>{file} has no header in row {row}: it is blank.</source>
        <translation>{file} няма заглавия в ред {row}: той е празен.</translation>
    </message>
    <message>
        <source>{file} has no sheet {sheet}. Its sheets are {names}.</source>
        <translation>{file} няма лист {sheet}. Листовете са {names}.</translation>
    </message>
    <message>
        <source>{file} has nothing in the cells {cells}.</source>
        <translation>В {file} клетките {cells} са празни.</translation>
    </message>
    <message>
        <source>{file} holds more than {limit} GB of data.</source>
        <translation>{file} съдържа над {limit} GB данни.</translation>
    </message>
    <message>
        <source>{file} is also open in another window. Changes made in either are kept.</source>
        <translation>{file} е отворен и в друг прозорец. Промените и от двата се запазват.</translation>
    </message>
    <message>
        <source>{file} is damaged, is not a workbook, or spans more than {limit} cells.</source>
        <translation>{file} е повреден, не е работна книга или обхваща над {limit} клетки.</translation>
    </message>
    <message>
        <source>{file} is damaged, or is not a CSV, text, Excel, ODS or ARFF table.</source>
        <translation>{file} е повреден или не е таблица в текстов формат, CSV, Excel, ODS или ARFF.</translation>
    </message>
    <message>
        <source>{file} is damaged. It was left untouched.</source>
        <translation>{file} е повреден. Оставен е непроменен.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file} е празен.</translation>
    </message>
    <message>
        <source>{file} is no recording of traffic.</source>
        <translation>{file} не е запис на трафик.</translation>
    </message>
    <message>
        <source>{file} is not a GradeStudio model, or is damaged.</source>
        <translation>{file} не е модел на GradeStudio или е повреден.</translation>
    </message>
    <message>
        <source>{file} is not a GradeStudio project.</source>
        <translation>{file} не е проект на GradeStudio.</translation>
    </message>
    <message>
        <source>{file} is not a lot&apos;s log, or is damaged.</source>
        <translation>{file} не е дневник на партида или е повреден.</translation>
    </message>
    <message>
        <source>{file} is not a station file.</source>
        <translation>{file} не е файл на станция.</translation>
    </message>
    <message>
        <source>{file} is not an ordinary file.</source>
        <translation>{file} не е обикновен файл.</translation>
    </message>
    <message>
        <source>{file} is not {encoding} throughout. Choose its encoding, or save it as UTF-8.</source>
        <translation>{file} не е изцяло в {encoding}. Изберете кодировката му или го запазете като UTF-8.</translation>
    </message>
    <message>
        <source>{file} is sparse ARFF. Save it as dense ARFF or CSV.</source>
        <translation>{file} е разреден ARFF. Запазете го като плътен ARFF или CSV.</translation>
    </message>
    <message>
        <source>{file} is the project itself. Choose another name.</source>
        <translation>{file} е самият проект. Изберете друго име.</translation>
    </message>
    <message>
        <source>{file} lacks the @attribute or @data lines of ARFF.</source>
        <translation>В {file} липсват редовете @attribute или @data на ARFF.</translation>
    </message>
    <message>
        <source>{file} needs a newer GradeStudio.</source>
        <translation>{file} изисква по-нова версия на GradeStudio.</translation>
    </message>
    <message>
        <source>{file} spans more than {limit} cells.</source>
        <translation>{file} обхваща над {limit} клетки.</translation>
    </message>
    <message>
        <source>{file} was written by a GradeStudio newer than {version}. Upgrade to open it.</source>
        <translation>{file} е записан от версия на GradeStudio, по-нова от {version}. Обновете програмата, за да го отворите.</translation>
    </message>
    <message>
        <source>{file} was written by a newer GradeStudio. Upgrade to open it.</source>
        <translation>{file} е записан от по-нова версия на GradeStudio. Обновете програмата, за да го отворите.</translation>
    </message>
    <message>
        <source>{file}, row {row}: a quotation mark is not closed, or a cell is far too long.</source>
        <translation>{file}, ред {row}: незатворена кавичка или прекалено дълга клетка.</translation>
    </message>
    <message>
        <source>{file}, row {row}: the number of values is {found}, not {expected}.</source>
        <translation>{file}, ред {row}: броят на стойностите е {found}, а не {expected}.</translation>
    </message>
    <message numerus="yes">
        <source>{file}: {n} rows</source>
        <translation>
            <numerusform>{file}: {n} ред</numerusform>
            <numerusform>{file}: {n} реда</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{first} Nothing was imported, as {n} values would change.</source>
        <translation>
            <numerusform>{first} Нищо не е импортирано, защото ще се промени {n} стойност.</numerusform>
            <numerusform>{first} Нищо не е импортирано, защото ще се променят {n} стойности.</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {second} differ</source>
        <translation>{first} и {second} се различават</translation>
    </message>
    <message numerus="yes">
        <source>{first} and {second} vote alike on {raw} of {n} samples.</source>
        <translation>
            <numerusform>{first} и {second} гласуват еднакво за {raw} от {n} проба.</numerusform>
            <numerusform>{first} и {second} гласуват еднакво за {raw} от {n} проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} adds no picture.</source>
        <translation>{folder} не добавя снимки.</translation>
    </message>
    <message numerus="yes">
        <source>{folder} adds {n} samples.</source>
        <translation>
            <numerusform>{folder} добавя {n} проба.</numerusform>
            <numerusform>{folder} добавя {n} проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} holds more than a million files.</source>
        <translation>В {folder} има над един милион файла.</translation>
    </message>
    <message>
        <source>{folder} holds no pictures. These kinds are read: {kinds}.</source>
        <translation>В {folder} няма снимки. Поддържани формати: {kinds}.</translation>
    </message>
    <message>
        <source>{folds} for the folds, {training} for training</source>
        <translation>{folds} за блоковете, {training} за обучението</translation>
    </message>
    <message>
        <source>{forced} features are forced in, so allow at least that many.</source>
        <translation>Задължителните признаци са {forced}, затова разрешете поне толкова.</translation>
    </message>
    <message>
        <source>{grade} / rest</source>
        <translation>{grade} / други</translation>
    </message>
    <message>
        <source>{grade} is best</source>
        <translation>{grade} е най-добър</translation>
    </message>
    <message>
        <source>{grade} or better</source>
        <translation>{grade} или по-добър</translation>
    </message>
    <message>
        <source>{id} has been measured already, and keeps its values.</source>
        <translation>Проба {id} вече е измерена и запазва стойностите си.</translation>
    </message>
    <message numerus="yes">
        <source>{limit}: these data cannot prove that with 95% confidence. It needs about {n} more graded samples like these.</source>
        <translation>
            <numerusform>{limit}: тези данни не го доказват при доверителна вероятност 95%. Нужна е още около {n} подобна оценена проба.</numerusform>
            <numerusform>{limit}: тези данни не го доказват при доверителна вероятност 95%. Нужни са още около {n} подобни оценени проби.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{lot} ({n} samples)</source>
        <translation>
            <numerusform>{lot} ({n} проба)</numerusform>
            <numerusform>{lot} ({n} проби)</numerusform>
        </translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>от {low} до {high}</translation>
    </message>
    <message>
        <source>{mass} kg</source>
        <translation>{mass} kg</translation>
    </message>
    <message>
        <source>{method} (in use)</source>
        <translation>{method} (текущ)</translation>
    </message>
    <message>
        <source>{model} failed: {reason}</source>
        <translation>Грешка при {model}: {reason}</translation>
    </message>
    <message>
        <source>{model} has no setting {name}.</source>
        <translation>{model} няма настройка {name}.</translation>
    </message>
    <message>
        <source>{model} is too slow for {size} samples: one training would take about {minutes} minutes, and the limit is {limit}. Choose another classifier, such as the automatic one.</source>
        <translation>{model} работи твърде бавно при {size} проби: едно обучение би отнело около {minutes} мин при ограничение {limit}. Изберете друг класификатор, например автоматичния.</translation>
    </message>
    <message>
        <source>{model}, all ε tuned</source>
        <translation>{model}, настроени всички ε</translation>
    </message>
    <message>
        <source>{model}, features by {method}</source>
        <translation>{model}, признаци чрез {method}</translation>
    </message>
    <message>
        <source>{model}, features by {method}, size {size} picked by hand</source>
        <translation>{model}, признаци чрез {method}, ръчно избран размер {size}</translation>
    </message>
    <message>
        <source>{model}, on older data</source>
        <translation>{model}, по стари данни</translation>
    </message>
    <message>
        <source>{model}, tuned by hand</source>
        <translation>{model}, ръчна настройка</translation>
    </message>
    <message>
        <source>{model}, unweighted</source>
        <translation>{model}, без тегла</translation>
    </message>
    <message numerus="yes">
        <source>{model}: trained for “{attribute}” on {n} samples.</source>
        <translation>
            <numerusform>{model}: обучение за „{attribute}“ с {n} проба.</numerusform>
            <numerusform>{model}: обучение за „{attribute}“ с {n} проби.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{named} Nothing was imported, as {n} cells are doubtful.</source>
        <translation>
            <numerusform>{named} Нищо не е импортирано, защото {n} клетка е съмнителна.</numerusform>
            <numerusform>{named} Нищо не е импортирано, защото {n} клетки са съмнителни.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translation>{names} и още {count}</translation>
    </message>
    <message>
        <source>{name} (closed)</source>
        <translation>{name} (закрит)</translation>
    </message>
    <message>
        <source>{name} (merged)</source>
        <translation>{name} (обединен)</translation>
    </message>
    <message>
        <source>{name} and their votes are removed. Undo brings them back.</source>
        <translation>Експертът {name} и гласовете му са премахнати. „Отмяна“ ги връща.</translation>
    </message>
    <message>
        <source>{name} has changed between grades and scores since.</source>
        <translation>Оттогава скалата на {name} е сменена между класове и балове.</translation>
    </message>
    <message>
        <source>{name} has not measured {channel}.</source>
        <translation>От {name} няма измерване за {channel}.</translation>
    </message>
    <message>
        <source>{name} has not settled.</source>
        <translation>Показанието на {name} не е стабилно.</translation>
    </message>
    <message>
        <source>{name} has {count} grades; a scale holds at most {limit}.</source>
        <translation>{name} има {count} класа, а скалата побира до {limit}.</translation>
    </message>
    <message>
        <source>{name} is below its range. Check the pan.</source>
        <translation>{name} е под обхвата си. Проверете блюдото.</translation>
    </message>
    <message>
        <source>{name} is no longer connected.</source>
        <translation>Вече няма връзка с {name}.</translation>
    </message>
    <message>
        <source>{name} is overloaded.</source>
        <translation>{name}: претоварване.</translation>
    </message>
    <message>
        <source>{name} is scored from {low} to {high} in steps of {step}.</source>
        <translation>{name} се оценява с бал от {low} до {high} със стъпка {step}.</translation>
    </message>
    <message>
        <source>{name} reads almost the same for all references. Check that each was in place.</source>
        <translation>{name} показва почти еднакво за всички еталони. Проверете дали всеки е бил поставен.</translation>
    </message>
    <message>
        <source>{name} reports an error: {line}</source>
        <translation>{name} съобщава за грешка: {line}</translation>
    </message>
    <message>
        <source>{name} sends no readings.</source>
        <translation>{name} не изпраща показания.</translation>
    </message>
    <message>
        <source>{name} was calibrated in “{before}” and now reports “{now}”. Set it back, or calibrate it again.</source>
        <translation>Калибрирането на {name} е в „{before}“, а сега показанията са в „{now}“. Върнете единицата или калибрирайте отново.</translation>
    </message>
    <message>
        <source>{name}, {low} to {high}</source>
        <translation>{name}, от {low} до {high}</translation>
    </message>
    <message>
        <source>{name}: you said {answer}</source>
        <translation>{name}: отговорихте {answer}</translation>
    </message>
    <message numerus="yes">
        <source>{n} alarms</source>
        <translation>
            <numerusform>{n} аларма</numerusform>
            <numerusform>{n} аларми</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are ties.</source>
        <translation>
            <numerusform>{n} е с равенство.</numerusform>
            <numerusform>{n} са с равенство.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} attributes are not compared yet.</source>
        <translation>
            <numerusform>{n} показател още не е сравнен.</numerusform>
            <numerusform>{n} показателя още не са сравнени.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} bad</source>
        <translation>
            <numerusform>{n} негоден</numerusform>
            <numerusform>{n} негодни</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} changes were made.</source>
        <translation>
            <numerusform>Направена е {n} промяна.</numerusform>
            <numerusform>Направени са {n} промени.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} decisions came too late, so their objects went to the safe gate.</source>
        <translation>
            <numerusform>{n} решение закъсня, затова обектът отиде към безопасната клапа.</numerusform>
            <numerusform>{n} решения закъсняха, затова обектите отидоха към безопасната клапа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} features</source>
        <translation>
            <numerusform>{n} признак</numerusform>
            <numerusform>{n} признака</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} features are enough: {right} right, against {full} with all {total}.</source>
        <translation>
            <numerusform>{n} признак стига: {right} верни срещу {full} с всичките {total}.</numerusform>
            <numerusform>{n} признака стигат: {right} верни срещу {full} с всичките {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} features of these {size} were chosen in all {folds} folds.</source>
        <translation>
            <numerusform>{n} от тези {size} признака е избран във всичките {folds} блока.</numerusform>
            <numerusform>{n} от тези {size} признака са избрани във всичките {folds} блока.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files are no pictures: {names}.</source>
        <translation>
            <numerusform>{n} файл не е снимка: {names}.</numerusform>
            <numerusform>{n} файла не са снимки: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files match no sample: {names}.</source>
        <translation>
            <numerusform>{n} файл не отговаря на проба: {names}.</numerusform>
            <numerusform>{n} файла не отговарят на проба: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} folds</source>
        <translation>
            <numerusform>{n} блок</numerusform>
            <numerusform>{n} блока</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} folds by lot</source>
        <translation>
            <numerusform>{n} блок по партиди</numerusform>
            <numerusform>{n} блока по партиди</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} good</source>
        <translation>
            <numerusform>{n} годен</numerusform>
            <numerusform>{n} годни</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} grades have a single sample or group each, so they are always wrong when tested.</source>
        <translation>
            <numerusform>{n} клас има само една проба или група, затова при тест винаги се бърка.</numerusform>
            <numerusform>{n} класа имат само по една проба или група, затова при тест винаги се бъркат.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} grades have a single value, and start from the others&apos; ε.</source>
        <translation>
            <numerusform>{n} клас има една-единствена стойност и започва с ε на останалите.</numerusform>
            <numerusform>{n} класа имат по една стойност и започват с ε на останалите.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} grades have fewer samples or groups than folds, so their figures are rough.</source>
        <translation>
            <numerusform>{n} клас има по-малко проби или групи от броя на блоковете, затова резултатите му са приблизителни.</numerusform>
            <numerusform>{n} класа имат по-малко проби или групи от броя на блоковете, затова резултатите им са приблизителни.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} have no grade.</source>
        <translation>
            <numerusform>{n} няма клас.</numerusform>
            <numerusform>{n} нямат клас.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more are marked in the list.</source>
        <translation>
            <numerusform>Още {n} е отбелязан в списъка.</numerusform>
            <numerusform>Още {n} са отбелязани в списъка.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects</source>
        <translation>
            <numerusform>{n} обект</numerusform>
            <numerusform>{n} обекта</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects lacked a measurement and went to the safe gate.</source>
        <translation>
            <numerusform>{n} обект нямаше измерване и отиде към безопасната клапа.</numerusform>
            <numerusform>{n} обекта нямаха измерване и отидоха към безопасната клапа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects&apos; lines were damaged or lost, so they went to the safe gate.</source>
        <translation>
            <numerusform>Данните за {n} обект бяха повредени или загубени, затова той отиде към безопасната клапа.</numerusform>
            <numerusform>Данните за {n} обекта бяха повредени или загубени, затова те отидоха към безопасната клапа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} of the {total} samples are simulated. The figures describe no real product.</source>
        <translation>
            <numerusform>{n} от {total} проби е симулирана. Резултатите не описват реален продукт.</numerusform>
            <numerusform>{n} от {total} проби са симулирани. Резултатите не описват реален продукт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} older lots are left out.</source>
        <translation>
            <numerusform>{n} по-стара партида е пропусната.</numerusform>
            <numerusform>{n} по-стари партиди са пропуснати.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures cannot be used.</source>
        <translation>
            <numerusform>{n} снимка не може да се използва.</numerusform>
            <numerusform>{n} снимки не могат да се използват.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} reference grades</source>
        <translation>
            <numerusform>{n} еталонен клас</numerusform>
            <numerusform>{n} еталонни класа</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} refused files stay out.</source>
        <translation>
            <numerusform>{n} отхвърлен файл се пропуска.</numerusform>
            <numerusform>{n} отхвърлени файла се пропускат.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no actual grade and are left out.</source>
        <translation>
            <numerusform>{n} ред няма действителен клас и се пропуска.</numerusform>
            <numerusform>{n} реда нямат действителен клас и се пропускат.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no prediction and are left out: coverage is {coverage}.</source>
        <translation>
            <numerusform>{n} ред няма прогноза и се пропуска: покритието е {coverage}.</numerusform>
            <numerusform>{n} реда нямат прогноза и се пропускат: покритието е {coverage}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows repeat the features of others; identical rows shared a fold.</source>
        <translation>
            <numerusform>{n} ред повтаря признаците на други; еднаквите редове са в общ блок.</numerusform>
            <numerusform>{n} реда повтарят признаците на други; еднаквите редове са в общ блок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows were deleted from the project since they were imported, and stay out.</source>
        <translation>
            <numerusform>{n} ред е изтрит от проекта след импорта и не се добавя отново.</numerusform>
            <numerusform>{n} реда са изтрити от проекта след импорта и не се добавят отново.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} runs to make.</source>
        <translation>
            <numerusform>Остава {n} експеримент.</numerusform>
            <numerusform>Остават {n} експеримента.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples</source>
        <translation>
            <numerusform>{n} проба</numerusform>
            <numerusform>{n} проби</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are example pictures and are left out.</source>
        <translation>
            <numerusform>{n} проба е примерна снимка и се пропуска.</numerusform>
            <numerusform>{n} проби са примерни снимки и се пропускат.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are graded, most often “{grade}” ({share}).</source>
        <translation>
            <numerusform>{n} проба е оценена, най-често като „{grade}“ ({share}).</numerusform>
            <numerusform>{n} проби са оценени, най-често като „{grade}“ ({share}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are in no lot.</source>
        <translation>
            <numerusform>{n} проба е без партида.</numerusform>
            <numerusform>{n} проби са без партида.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples got no grade.</source>
        <translation>
            <numerusform>{n} проба не получи клас.</numerusform>
            <numerusform>{n} проби не получиха клас.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples have no picture: {names}.</source>
        <translation>
            <numerusform>{n} проба няма снимка: {names}.</numerusform>
            <numerusform>{n} проби нямат снимка: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples have votes in conflict.</source>
        <translation>
            <numerusform>{n} проба има гласове в конфликт.</numerusform>
            <numerusform>{n} проби имат гласове в конфликт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples lack one of these values and are not drawn.</source>
        <translation>
            <numerusform>{n} проба няма някоя от тези стойности и не е показана.</numerusform>
            <numerusform>{n} проби нямат някоя от тези стойности и не са показани.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples of the project get their pictures.</source>
        <translation>
            <numerusform>{n} проба от проекта получава снимка.</numerusform>
            <numerusform>{n} проби от проекта получават снимки.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples of {size} look more like another grade than their own.</source>
        <translation>
            <numerusform>{n} от {size} проби прилича повече на друг клас, отколкото на своя.</numerusform>
            <numerusform>{n} от {size} проби приличат повече на друг клас, отколкото на своя.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples stay unresolved, because their grades are too small to lose them.</source>
        <translation>
            <numerusform>{n} проба остава нерешена, защото класът ѝ е твърде малък, за да я загуби.</numerusform>
            <numerusform>{n} проби остават нерешени, защото класовете им са твърде малки, за да ги загубят.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples, none graded yet.</source>
        <translation>
            <numerusform>{n} проба, още неоценена.</numerusform>
            <numerusform>{n} проби, още неоценени.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples.</source>
        <translation>
            <numerusform>{n} проба.</numerusform>
            <numerusform>{n} проби.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} settings are changed.</source>
        <translation>
            <numerusform>{n} настройка е променена.</numerusform>
            <numerusform>{n} настройки са променени.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values are missing.</source>
        <translation>
            <numerusform>Липсва {n} стойност.</numerusform>
            <numerusform>Липсват {n} стойности.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values lie outside the plot.</source>
        <translation>
            <numerusform>{n} стойност е извън графиката.</numerusform>
            <numerusform>{n} стойности са извън графиката.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes</source>
        <translation>
            <numerusform>{n} глас</numerusform>
            <numerusform>{n} гласа</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes are for “{grade}”, which {name} no longer has. Count them as:</source>
        <translation>
            <numerusform>{n} глас е за „{grade}“, а {name} вече няма такъв клас. Да се брои като:</numerusform>
            <numerusform>{n} гласа са за „{grade}“, а {name} вече няма такъв клас. Да се броят като:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes are in conflict and were not counted.</source>
        <translation>
            <numerusform>{n} глас е в конфликт и не се брои.</numerusform>
            <numerusform>{n} гласа са в конфликт и не се броят.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes do not count: their sample, attribute or expert has been deleted.</source>
        <translation>
            <numerusform>{n} глас не се брои: пробата, показателят или експертът са изтрити.</numerusform>
            <numerusform>{n} гласа не се броят: пробата, показателят или експертът са изтрити.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes were entered.</source>
        <translation>
            <numerusform>Въведен е {n} глас.</numerusform>
            <numerusform>Въведени са {n} гласа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} withheld</source>
        <translation>
            <numerusform>{n} задържана</numerusform>
            <numerusform>{n} задържани</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{part} of {n} sorted objects went to “{bin}”.</source>
        <translation>
            <numerusform>В „{bin}“ отидоха {part} от {n} сортиран обект.</numerusform>
            <numerusform>В „{bin}“ отидоха {part} от {n} сортирани обекта.</numerusform>
        </translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} от {whole}</translation>
    </message>
    <message>
        <source>{place} of {size}</source>
        <translation>{place} от {size}</translation>
    </message>
    <message>
        <source>{port} is in use. Close the program that holds it, such as a serial monitor or another GradeStudio window.</source>
        <translation>{port} е зает. Затворете програмата, която го използва, например сериен монитор или друг прозорец на GradeStudio.</translation>
    </message>
    <message>
        <source>{port} is no serial port, or does not take these settings: {cause}</source>
        <translation>{port} не е сериен порт или не приема тези настройки: {cause}</translation>
    </message>
    <message>
        <source>{port} was unplugged. Check the cable, then connect again.</source>
        <translation>{port} е откачен. Проверете кабела и се свържете отново.</translation>
    </message>
    <message>
        <source>{project} copy</source>
        <translation>{project} копие</translation>
    </message>
    <message>
        <source>{project} restored</source>
        <translation>{project} възстановен</translation>
    </message>
    <message>
        <source>{project} samples</source>
        <translation>{project} проби</translation>
    </message>
    <message>
        <source>{project} votes</source>
        <translation>{project} гласове</translation>
    </message>
    <message>
        <source>{rule} (this run)</source>
        <translation>{rule} (този експеримент)</translation>
    </message>
    <message>
        <source>{rule} grades sample {name} as “{given}”; its true grade is “{true}”. Rules that get it right: {count} of {rules}.</source>
        <translation>{rule} прогнозира „{given}“ за проба {name}; действителният ѝ клас е „{true}“. Правила с верен отговор: {count} от {rules}.</translation>
    </message>
    <message>
        <source>{seconds} s ago</source>
        <translation>преди {seconds} s</translation>
    </message>
    <message>
        <source>{shown} of {size}</source>
        <translation>{shown} от {size}</translation>
    </message>
    <message>
        <source>{size} samples of the locked test lot, against the consensus.</source>
        <translation>Проби от заключената тестова партида: {size}, спрямо консенсуса.</translation>
    </message>
    <message>
        <source>{size} samples of the locked test lot, against the reference.</source>
        <translation>Проби от заключената тестова партида: {size}, спрямо еталона.</translation>
    </message>
    <message>
        <source>{size} samples, cross-validated against the consensus in {folds} folds.</source>
        <translation>{size} проби, крос-валидация спрямо консенсуса в {folds} блока.</translation>
    </message>
    <message>
        <source>{size} samples, cross-validated against the reference in {folds} folds.</source>
        <translation>{size} проби, крос-валидация спрямо еталона в {folds} блока.</translation>
    </message>
    <message>
        <source>{state}, fingerprint {fingerprint}</source>
        <translation>{state}, отпечатък {fingerprint}</translation>
    </message>
    <message numerus="yes">
        <source>{statistic}: {value} on {n} samples. Two experts vote alike {share} of the time.</source>
        <translation>
            <numerusform>{statistic}: {value} при {n} проба. Двама експерти гласуват еднакво в {share} от случаите.</numerusform>
            <numerusform>{statistic}: {value} при {n} проби. Двама експерти гласуват еднакво в {share} от случаите.</numerusform>
        </translation>
    </message>
    <message>
        <source>{step}: {name}</source>
        <translation>{step}: {name}</translation>
    </message>
    <message>
        <source>{table} graded</source>
        <translation>{table} с класове</translation>
    </message>
    <message>
        <source>{text} is not a range of cells such as A3:I79.</source>
        <translation>{text} не е диапазон от клетки като A3:I79.</translation>
    </message>
    <message>
        <source>{text} is not on the scale: {low} to {high} in steps of {step}.</source>
        <translation>{text} не е в скалата: от {low} до {high} със стъпка {step}.</translation>
    </message>
    <message>
        <source>{time}, at data state {state}</source>
        <translation>{time}, при състояние на данните {state}</translation>
    </message>
    <message>
        <source>{value} in the matrix is not a count.</source>
        <translation>{value} в матрицата не е бройка.</translation>
    </message>
    <message>
        <source>{value} is negative, but a matrix counts samples.</source>
        <translation>{value} е отрицателно число, а матрицата брои проби.</translation>
    </message>
    <message>
        <source>{value} is not a whole count. Give numbers of samples, not shares, and without thousands marks.</source>
        <translation>{value} не е цяло число. Въведете брой проби, а не дялове, без разделители за хилядите.</translation>
    </message>
    <message>
        <source>{value} is too large for a count of samples.</source>
        <translation>{value} е твърде голямо за брой проби.</translation>
    </message>
    <message>
        <source>{value}; 95% interval {interval}; n = {size}</source>
        <translation>{value}; 95% интервал {interval}; n = {size}</translation>
    </message>
    <message>
        <source>{version}, as {old}</source>
        <translation>{version}, като {old}</translation>
    </message>
    <message>
        <source>{vote} in trial {trial}</source>
        <translation>{vote} в опит {trial}</translation>
    </message>
    <message>
        <source>{what} is {old} in the project and {new} in the table.</source>
        <translation>{what} е {old} в проекта и {new} в таблицата.</translation>
    </message>
    <message>
        <source>{where} A sample belongs to only one group.</source>
        <translation>{where} Пробата принадлежи само към една група.</translation>
    </message>
    <message>
        <source>{where} A sample has only one reference grade.</source>
        <translation>{where} Пробата има само един еталонен клас.</translation>
    </message>
    <message>
        <source>β must be a number above zero.</source>
        <translation>β трябва да е число над нула.</translation>
    </message>
    <message>
        <source>ε by feature and grade</source>
        <translation>ε по признаци и класове</translation>
    </message>
    <message>
        <source>ε cannot be tuned yet</source>
        <translation>ε още не може да се настройва</translation>
    </message>
    <message>
        <source>ε in each feature&apos;s units</source>
        <translation>ε в единиците на всеки признак</translation>
    </message>
    <message>
        <source>ε is a distance in the feature&apos;s units: type a number from 0 up.</source>
        <translation>ε е разстояние в единиците на признака: въведете число от 0 нагоре.</translation>
    </message>
    <message>
        <source>ε, in the feature&apos;s units</source>
        <translation>ε, в единиците на признака</translation>
    </message>
    <message>
        <source>ε-voting, as published</source>
        <translation>ε-гласуване, оригинално</translation>
    </message>
    <message>
        <source>ε-voting, calibrated</source>
        <translation>ε-гласуване, калибрирано</translation>
    </message>
    <message>
        <source>ε-voting, cleaned</source>
        <translation>ε-гласуване, пречистено</translation>
    </message>
    <message>
        <source>ε-voting, support sets</source>
        <translation>ε-гласуване, опорни набори</translation>
    </message>
    <message>
        <source>“{column}” is empty, so the grades rest on the others.</source>
        <translation>Колоната „{column}“ е празна, затова класовете се основават на останалите.</translation>
    </message>
    <message>
        <source>“{expert}” was right and the model wrong</source>
        <translation>Верни при „{expert}“, грешни при модела</translation>
    </message>
    <message>
        <source>“{feature}” has no ε in use.</source>
        <translation>„{feature}“ няма използвано ε.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” differ</source>
        <translation>„{first}“ и „{second}“ се различават</translation>
    </message>
    <message>
        <source>“{first}” is better than “{second}”.</source>
        <translation>„{first}“ превъзхожда „{second}“.</translation>
    </message>
    <message>
        <source>“{first}” is worse than “{second}”.</source>
        <translation>„{first}“ отстъпва на „{second}“.</translation>
    </message>
    <message>
        <source>“{grade}”</source>
        <translation>„{grade}“</translation>
    </message>
    <message>
        <source>“{grade}” and below</source>
        <translation>„{grade}“ и по-лоши</translation>
    </message>
    <message>
        <source>“{grade}” is not on the scale.</source>
        <translation>„{grade}“ не е в скалата.</translation>
    </message>
    <message>
        <source>“{grade}” would go to gate {gate}, but the sorter has only gates 0 to {last}.</source>
        <translation>„{grade}“ трябва да отива към клапа {gate}, но сортировачът има само клапи от 0 до {last}.</translation>
    </message>
    <message>
        <source>“{lot}” is locked: nothing learns from it.</source>
        <translation>Партида „{lot}“ е заключена: не участва в обучение.</translation>
    </message>
    <message numerus="yes">
        <source>“{method}” gives {graded} of {total} samples a grade; {n} are ties.</source>
        <translation>
            <numerusform>„{method}“ дава клас на {graded} от {total} проби; {n} е с равенство.</numerusform>
            <numerusform>„{method}“ дава клас на {graded} от {total} проби; {n} са с равенство.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{method}” would change no sample&apos;s grade.</source>
        <translation>„{method}“ не би променил класа на нито една проба.</translation>
    </message>
    <message>
        <source>“{method}” would change the grade of {changed} of {total} samples, {worse} for the worse.</source>
        <translation>„{method}“ би променил класа на {changed} от {total} проби, на {worse} – към по-лош.</translation>
    </message>
    <message>
        <source>“{method}” would change the grade of {changed} of {total} samples.</source>
        <translation>„{method}“ би променил класа на {changed} от {total} проби.</translation>
    </message>
    <message numerus="yes">
        <source>“{model}” has the best mean rank, {rank}, over {n} attributes.</source>
        <translation>
            <numerusform>„{model}“ има най-добър среден ранг ({rank}) по {n} показател.</numerusform>
            <numerusform>„{model}“ има най-добър среден ранг ({rank}) по {n} показателя.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{model}” is better than all the others.</source>
        <translation>„{model}“ превъзхожда всички останали.</translation>
    </message>
    <message>
        <source>“{model}” leads, but we cannot tell it apart from {count} of the others.</source>
        <translation>„{model}“ води, но без значима разлика спрямо {count} от останалите.</translation>
    </message>
    <message>
        <source>“{model}” leads, but we cannot tell it apart from “{second}” or “{third}”.</source>
        <translation>„{model}“ води, но без значима разлика спрямо „{second}“ и „{third}“.</translation>
    </message>
    <message>
        <source>“{model}” leads, but we cannot tell it apart from “{second}”.</source>
        <translation>„{model}“ води, но без значима разлика спрямо „{second}“.</translation>
    </message>
    <message>
        <source>“{model}” ranks a sample of “{grade}” above one of another grade in {share} of pairs.</source>
        <translation>„{model}“ поставя проба от „{grade}“ пред проба от друг клас в {share} от двойките.</translation>
    </message>
    <message>
        <source>“{model}” ranks a sample of “{grade}” above one of “{rival}” in {share} of pairs.</source>
        <translation>„{model}“ поставя проба от „{grade}“ пред проба от „{rival}“ в {share} от двойките.</translation>
    </message>
    <message>
        <source>“{model}” would take long, and was left out.</source>
        <translation>Моделът „{model}“ би отнел много време и е пропуснат.</translation>
    </message>
    <message>
        <source>“{name}” follows from other attributes. Grade those.</source>
        <translation>„{name}“ се получава от други показатели. Оценете тях.</translation>
    </message>
    <message>
        <source>“{name}” has no reference grades.</source>
        <translation>„{name}“ няма еталонни класове.</translation>
    </message>
    <message>
        <source>“{name}” has no votes.</source>
        <translation>За „{name}“ няма гласове.</translation>
    </message>
    <message>
        <source>“{name}” has the score {score}, which that range leaves out.</source>
        <translation>„{name}“ има бал {score}, който е извън този обхват.</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” has {n} lots.</source>
        <translation>
            <numerusform>„{name}“ съдържа {n} партида.</numerusform>
            <numerusform>„{name}“ съдържа {n} партиди.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” holds text. Compare it with = or !=.</source>
        <translation>„{name}“ съдържа текст. Сравнявайте с = или !=.</translation>
    </message>
    <message>
        <source>“{name}” is given twice.</source>
        <translation>„{name}“ е посочено два пъти.</translation>
    </message>
    <message>
        <source>“{name}” is in the subset of {size}.</source>
        <translation>„{name}“ е в набора с размер {size}.</translation>
    </message>
    <message>
        <source>“{name}” is not in the subset of {size}.</source>
        <translation>„{name}“ не е в набора с размер {size}.</translation>
    </message>
    <message>
        <source>“{name}” is scored from {low} to {high}.</source>
        <translation>„{name}“ се оценява с бал от {low} до {high}.</translation>
    </message>
    <message>
        <source>“{other}” follows from “{name}”. Remove it first.</source>
        <translation>Показателят „{other}“ се получава от „{name}“. Първо премахнете него.</translation>
    </message>
    <message>
        <source>“{other}” is not worse than “{grade}”.</source>
        <translation>„{other}“ не е по-лош клас от „{grade}“.</translation>
    </message>
    <message>
        <source>“{text}” is no baud rate.</source>
        <translation>„{text}“ не е скорост на обмен.</translation>
    </message>
    <message>
        <source>“{text}” is none of your samples here.</source>
        <translation>„{text}“ не е сред вашите проби тук.</translation>
    </message>
    <message>
        <source>“{text}” is not a finite number.</source>
        <translation>„{text}“ не е крайно число.</translation>
    </message>
    <message>
        <source>“{text}” is not a share. Write it as 0.1 or as 10%.</source>
        <translation>„{text}“ не е дял. Напишете го като 0.1 или 10%.</translation>
    </message>
    <message>
        <source>“{text}” is not one of the grades: {names}.</source>
        <translation>„{text}“ не е сред класовете: {names}.</translation>
    </message>
    <message>
        <source>“{text}” is not the number of a gate.</source>
        <translation>„{text}“ не е номер на клапа.</translation>
    </message>
    <message>
        <source>“{text}” should read GRADE=SHARE, as in I=0.1.</source>
        <translation>„{text}“ трябва да има вида GRADE=SHARE, например I=0.1.</translation>
    </message>
    <message>
        <source>“{text}” should read NAME=VALUE, with one of {names}.</source>
        <translation>„{text}“ трябва да има вида NAME=VALUE, с едно от имената {names}.</translation>
    </message>
    <message>
        <source>√(precision × recall)</source>
        <translation>√(прецизност × пълнота)</translation>
    </message>
    <message>
        <source>Compare||tab</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Grade||tab</source>
        <translation>Оценяване</translation>
    </message>
    <message>
        <source>Score||verb</source>
        <translation>Изчисляване</translation>
    </message>
    <message>
        <source> or </source>
        <translation> или </translation>
    </message>
    <message numerus="yes">
        <source>(and {n} more alarms)</source>
        <translation>
            <numerusform>(и още {n} аларма)</numerusform>
            <numerusform>(и още {n} аларми)</numerusform>
        </translation>
    </message>
    <message>
        <source>--override needs --operator NAME and --reason TEXT, which the lot records.</source>
        <translation>--override изисква --operator NAME и --reason TEXT, които се записват в партидата.</translation>
    </message>
    <message>
        <source>1.1 and 1.10</source>
        <translation>1.1 и 1.10</translation>
    </message>
    <message>
        <source>95% interval {interval}, effective n = {size}.</source>
        <translation>95% интервал {interval}, ефективно n = {size}.</translation>
    </message>
    <message>
        <source>A Modbus TCP unit id is from 0 to 255.</source>
        <translation>ID на устройството при Modbus TCP е от 0 до 255.</translation>
    </message>
    <message>
        <source>A Modbus timeout is above 0 and at most 60 seconds.</source>
        <translation>Таймаутът за Modbus трябва да е над 0 и най-много 60 секунди.</translation>
    </message>
    <message>
        <source>A PIN has at least {count} digits, and nothing else.</source>
        <translation>ПИН кодът съдържа само цифри, най-малко {count}.</translation>
    </message>
    <message>
        <source>A PLC times its own gates.</source>
        <translation>PLC сам определя времената на клапите си.</translation>
    </message>
    <message>
        <source>A challenger cannot be trained on the references of a derived attribute.</source>
        <translation>Претендент не може да се обучи по еталоните на производен показател.</translation>
    </message>
    <message>
        <source>A check piece has failed on {name}. One must pass on that channel.</source>
        <translation>Проверката с контролен образец по {name} е неуспешна. Нужна е успешна проверка по този канал.</translation>
    </message>
    <message>
        <source>A comma, as in 1.234,5</source>
        <translation>Запетая, както в 1.234,5</translation>
    </message>
    <message>
        <source>A gross weight and a tare, but no net weight.</source>
        <translation>Има бруто и тара, но няма нето маса.</translation>
    </message>
    <message>
        <source>A lot is being sorted.</source>
        <translation>В момента се сортира партида.</translation>
    </message>
    <message>
        <source>A point, as in 1,234.5</source>
        <translation>Точка, както в 1,234.5</translation>
    </message>
    <message>
        <source>A run that was tuned by hand on these samples cannot prove a limit on them. Train without the values that you set, or remove the limits.</source>
        <translation>Експеримент, настроен ръчно по тези проби, не може да докаже лимит със същите проби. Обучете без зададените от вас стойности или премахнете лимитите.</translation>
    </message>
    <message>
        <source>A score on one of these edges goes below it. Once you drag or type an edge, it goes above.</source>
        <translation>Бал точно на някоя от тези граници отива под нея. След като плъзнете или въведете граница, отива над нея.</translation>
    </message>
    <message>
        <source>A sorting program is frozen, so it takes no --gate or --channel. Deploy a new version.</source>
        <translation>Програмата за сортиране е неизменяема, затова не приема --gate и --channel. Внедрете нова версия.</translation>
    </message>
    <message>
        <source>A stuck sensor, or its repair</source>
        <translation>Блокиране или отблокиране на сензор</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Квитиране</translation>
    </message>
    <message>
        <source>Acknowledged at {time}.</source>
        <translation>Квитирана в {time}.</translation>
    </message>
    <message>
        <source>Acknowledged at {time}; not resolved.</source>
        <translation>Квитирана в {time}; не е отстранена.</translation>
    </message>
    <message>
        <source>Add {options}.</source>
        <translation>Добавете {options}.</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Аларма</translation>
    </message>
    <message>
        <source>Alarm coil</source>
        <translation>Алармена бобина</translation>
    </message>
    <message>
        <source>All audited lots</source>
        <translation>Всички одитирани партиди</translation>
    </message>
    <message>
        <source>All features together score clearly more: {accuracy}.</source>
        <translation>Всички признаци заедно дават явно по-добър резултат: {accuracy}.</translation>
    </message>
    <message>
        <source>An audit is drawn from the lot&apos;s log, which is missing.</source>
        <translation>Извадката за одит се тегли от дневника на партидата, а той липсва.</translation>
    </message>
    <message>
        <source>An audit needs an expert. Add one in the Grade tab.</source>
        <translation>За одит е нужен експерт. Добавете го в раздела „Оценяване“.</translation>
    </message>
    <message>
        <source>An audit needs exactly one attribute with the lot&apos;s grades: {grades}.</source>
        <translation>За одит е нужен точно един показател с класовете на партидата: {grades}.</translation>
    </message>
    <message>
        <source>An implausible reading went to the safe gate. {cause}</source>
        <translation>Обект с неправдоподобно показание е насочен към безопасната клапа. {cause}</translation>
    </message>
    <message>
        <source>An override needs your name and a reason.</source>
        <translation>За заобикаляне на блокировката са нужни името ви и причина.</translation>
    </message>
    <message>
        <source>Are its last cells empty? If it is cut off or lacks another cell, correct the file.</source>
        <translation>Празни ли са последните му клетки? Ако редът е отрязан или му липсва друга клетка, поправете файла.</translation>
    </message>
    <message>
        <source>Are {first} and {second} different grades, or the same?</source>
        <translation>{first} и {second} различни класове ли са, или един и същ?</translation>
    </message>
    <message>
        <source>Arm and resume</source>
        <translation>Продължаване с клапи</translation>
    </message>
    <message>
        <source>Arm and resume this lot</source>
        <translation>Продължаване на партидата с клапи</translation>
    </message>
    <message>
        <source>Asks for the weight with Q, about twice a second.</source>
        <translation>Пита за масата с Q около два пъти в секунда.</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Одит</translation>
    </message>
    <message>
        <source>Audit of {lot}</source>
        <translation>Одит на {lot}</translation>
    </message>
    <message>
        <source>Audit planned</source>
        <translation>Планиран одит</translation>
    </message>
    <message>
        <source>Audit the lot {name}</source>
        <translation>Одит на партидата {name}</translation>
    </message>
    <message>
        <source>Audit this lot</source>
        <translation>Одит на партидата</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>Одитирана</translation>
    </message>
    <message>
        <source>Audited purity</source>
        <translation>Чистота според одита</translation>
    </message>
    <message>
        <source>Balance: A&amp;D platform scale (HV-G, HW-G)</source>
        <translation>Везна: платформена A&amp;D (HV-G, HW-G)</translation>
    </message>
    <message>
        <source>Ban features</source>
        <translation>Забрана на признаци</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Предположение</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>При случаен избор</translation>
    </message>
    <message>
        <source>Cannot connect to {address}: {cause}. Check the address, the cable and the device&apos;s power.</source>
        <translation>Неуспешно свързване с {address}: {cause}. Проверете адреса, кабела и захранването на устройството.</translation>
    </message>
    <message>
        <source>Cannot use {file}: {reason}.</source>
        <translation>Не може да се използва {file}: {reason}.</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>Претендент</translation>
    </message>
    <message>
        <source>Challenger to {program}</source>
        <translation>Претендент срещу {program}</translation>
    </message>
    <message>
        <source>Change product</source>
        <translation>Смяна на продукта</translation>
    </message>
    <message>
        <source>Change the shadow program</source>
        <translation>Смяна на програмата в сянка</translation>
    </message>
    <message>
        <source>Choose a program with --name and --version: {programs}.</source>
        <translation>Изберете програма с --name и --version: {programs}.</translation>
    </message>
    <message>
        <source>Choose the port, or type its name or tcp://HOST:PORT</source>
        <translation>Изберете порт или въведете името му или tcp://HOST:PORT</translation>
    </message>
    <message>
        <source>Choose the role of {column}.</source>
        <translation>Изберете ролята на {column}.</translation>
    </message>
    <message numerus="yes">
        <source>Column {column} has {n} results beyond a detection limit. For example, {cell} counts as {value}.</source>
        <translation>
            <numerusform>Колона {column} има {n} резултат извън границата на откриване: {cell} се приема за {value}.</numerusform>
            <numerusform>Колона {column} има {n} резултата извън границата на откриване. Например {cell} се приема за {value}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compared lots</source>
        <translation>Сравнявани партиди</translation>
    </message>
    <message>
        <source>Connected, {state}.</source>
        <translation>Свързано, {state}.</translation>
    </message>
    <message>
        <source>Current PIN</source>
        <translation>Текущ ПИН</translation>
    </message>
    <message>
        <source>Dead channel: {channels}. It sends no readings.</source>
        <translation>Канал без сигнал: {channels}. Не изпраща показания.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Внедряване</translation>
    </message>
    <message>
        <source>Deploy a program first.</source>
        <translation>Първо внедрете програма.</translation>
    </message>
    <message>
        <source>Deploy {program}</source>
        <translation>Внедряване на {program}</translation>
    </message>
    <message>
        <source>Deployed</source>
        <translation>Внедрена</translation>
    </message>
    <message>
        <source>Different grades</source>
        <translation>Различни класове</translation>
    </message>
    <message>
        <source>Double-click to rename a channel&apos;s feature, or empty it to skip it. A value is captured only between Min and Max, and if it has varied by no more than Variation for a second. Empty a limit for its default.</source>
        <translation>Щракнете двукратно, за да преименувате признака на канал, или изтрийте името, за да го пропуснете. Стойност се снема само между „Мин.“ и „Макс.“ и ако за една секунда не се е променила с повече от „Колебание“. За празна граница важи стойността по подразбиране.</translation>
    </message>
    <message>
        <source>Drag an edge, or type them. A score on an edge gets the better grade.</source>
        <translation>Плъзнете граница или въведете границите. Бал точно на границата получава по-добрия клас.</translation>
    </message>
    <message>
        <source>Drawing the sample</source>
        <translation>Теглене на извадката</translation>
    </message>
    <message>
        <source>Each column is a sample</source>
        <translation>Всяка колона е проба</translation>
    </message>
    <message>
        <source>Effective n</source>
        <translation>Ефективно n</translation>
    </message>
    <message>
        <source>Ended by a fault</source>
        <translation>Прекратена поради неизправност</translation>
    </message>
    <message>
        <source>Every feature looks like an identifier, such as “{name}”. If it is a measurement, confirm its role in the Samples tab.</source>
        <translation>Всички признаци приличат на идентификатори, например „{name}“. Ако това е измерване, потвърдете ролята му в раздела „Проби“.</translation>
    </message>
    <message>
        <source>Experts graded a random sample of each bin blind. The intervals are exact for sampling without replacement, and take the experts&apos; consensus as the true grade.</source>
        <translation>Експертите са оценили на сляпо случайна извадка от всеки контейнер. Интервалите са точни за извадка без връщане и приемат консенсуса на експертите за действителен клас.</translation>
    </message>
    <message>
        <source>Export the program</source>
        <translation>Експорт на програмата</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>Failed check</source>
        <translation>Неуспешна проверка</translation>
    </message>
    <message>
        <source>Failed checks</source>
        <translation>Неуспешни проверки</translation>
    </message>
    <message>
        <source>Failed its qualification in “{lot}”.</source>
        <translation>Неуспешна квалификация в „{lot}“.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Неизправност</translation>
    </message>
    <message>
        <source>Fault: stopped</source>
        <translation>Неизправност: спрян</translation>
    </message>
    <message>
        <source>Filter the lots</source>
        <translation>Филтриране на партидите</translation>
    </message>
    <message>
        <source>Find logs</source>
        <translation>Търсене на дневници</translation>
    </message>
    <message>
        <source>Find logs…</source>
        <translation>Търсене на дневници…</translation>
    </message>
    <message>
        <source>First register</source>
        <translation>Първи регистър</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} logs.</source>
        <translation>
            <numerusform>Намерен е {n} дневник.</numerusform>
            <numerusform>Намерени са {n} дневника.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gate {gate} breaks the limit on “{grade}”.</source>
        <translation>Клапа {gate} води до превишаване на лимита за „{grade}“.</translation>
    </message>
    <message>
        <source>Gate {gate} has no timing in the calibration.</source>
        <translation>В калибрирането няма времена за клапа {gate}.</translation>
    </message>
    <message numerus="yes">
        <source>Graded: {graded} of {n} drawn objects ({withheld} withheld by the sorter).</source>
        <translation>
            <numerusform>Оценени: {graded} от {n} обект в извадката (задържани от сортировача: {withheld}).</numerusform>
            <numerusform>Оценени: {graded} от {n} обекта в извадката (задържани от сортировача: {withheld}).</numerusform>
        </translation>
    </message>
    <message>
        <source>Grower</source>
        <translation>Производител</translation>
    </message>
    <message>
        <source>Grower, variety, operator, shift</source>
        <translation>Производител, сорт, оператор, смяна</translation>
    </message>
    <message>
        <source>Grower, variety, shift…</source>
        <translation>Производител, сорт, смяна…</translation>
    </message>
    <message>
        <source>HOST, or HOST:PORT if the port is not {port}</source>
        <translation>HOST или HOST:PORT, ако портът не е {port}</translation>
    </message>
    <message>
        <source>How is this meant?</source>
        <translation>Как да се тълкува това?</translation>
    </message>
    <message>
        <source>Implausible or unlike anything in training</source>
        <translation>Неправдоподобни или непознати от обучението</translation>
    </message>
    <message>
        <source>In shadow, “{program}” decided {share} of the objects alike.</source>
        <translation>В сянка „{program}“ е взела същото решение за {share} от обектите.</translation>
    </message>
    <message>
        <source>In the next lots, the challenger grades every object but moves no gate.</source>
        <translation>В следващите партиди претендентът оценява всеки обект, но не задейства клапите.</translation>
    </message>
    <message>
        <source>Input or output failed: {reason}.</source>
        <translation>Входно-изходна грешка: {reason}.</translation>
    </message>
    <message>
        <source>Input {number} has no channel. Name one.</source>
        <translation>Вход {number} няма канал. Посочете такъв.</translation>
    </message>
    <message>
        <source>Interlock</source>
        <translation>Блокировка</translation>
    </message>
    <message>
        <source>Interlock: gates held safe</source>
        <translation>Блокировка: клапи в безопасен режим</translation>
    </message>
    <message>
        <source>It shows millimetres with four decimals</source>
        <translation>Показва милиметри с четири десетични знака</translation>
    </message>
    <message>
        <source>Joined rows {first}–{last} into the columns&apos; names.</source>
        <translation>Редове {first}–{last} са обединени в имената на колоните.</translation>
    </message>
    <message>
        <source>Keep as a run</source>
        <translation>Запазване като експеримент</translation>
    </message>
    <message>
        <source>Keep open</source>
        <translation>Без затваряне</translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} rows that describe the columns (rows {rows}).</source>
        <translation>
            <numerusform>Пропуснат е {n} ред, който описва колоните (ред {rows}).</numerusform>
            <numerusform>Пропуснати са {n} реда, които описват колоните (редове {rows}).</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock the set-up</source>
        <translation>Заключване на настройките</translation>
    </message>
    <message>
        <source>Log missing</source>
        <translation>Липсва дневник</translation>
    </message>
    <message>
        <source>Lost, reconnecting</source>
        <translation>Без връзка, нов опит</translation>
    </message>
    <message>
        <source>Lot or operator</source>
        <translation>Партида или оператор</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Партиди</translation>
    </message>
    <message>
        <source>Lots over time</source>
        <translation>Партиди във времето</translation>
    </message>
    <message>
        <source>Macro by chance</source>
        <translation>Макро при случаен избор</translation>
    </message>
    <message>
        <source>Make this the program that the sorter runs.</source>
        <translation>Сортировачът ще работи с тази програма.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>Measure a known piece that had no part in the adjustment. If it passes, that alone renews a calibration. A failure is recorded, and stops the device until a check passes.</source>
        <translation>Измерете известен образец, който не е участвал в настройката. Успешната проверка сама подновява калибрирането. Неуспешната се записва и спира устройството до следваща успешна.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Измерено</translation>
    </message>
    <message>
        <source>Micro by chance</source>
        <translation>Микро при случаен избор</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Мин.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Липсващи</translation>
    </message>
    <message>
        <source>Modbus TCP</source>
        <translation>Modbus TCP</translation>
    </message>
    <message>
        <source>Name the PLC&apos;s measurements in register order: --plc-channels &quot;mass (g), size (mm)&quot;.</source>
        <translation>Посочете измерванията на PLC по реда на регистрите: --plc-channels &quot;маса (g), размер (mm)&quot;.</translation>
    </message>
    <message>
        <source>Name the PLC&apos;s measurements in the order of its registers, at most {count}: mass (g), size (mm).</source>
        <translation>Посочете измерванията на PLC по реда на регистрите му, най-много {count}: маса (g), размер (mm).</translation>
    </message>
    <message>
        <source>Nearly identical rows occur across the groups, so the figures may be optimistic.</source>
        <translation>В различни групи има почти еднакви редове, затова резултатите може да са оптимистични.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Нов ПИН</translation>
    </message>
    <message>
        <source>New PIN again</source>
        <translation>Нов ПИН (повторно)</translation>
    </message>
    <message>
        <source>New version or program…</source>
        <translation>Нова версия или програма…</translation>
    </message>
    <message>
        <source>No alarm</source>
        <translation>Няма аларма</translation>
    </message>
    <message>
        <source>No audited object got this grade.</source>
        <translation>Нито един одитиран обект не е получил този клас.</translation>
    </message>
    <message>
        <source>No better than chance</source>
        <translation>Не по-добър от случаен избор</translation>
    </message>
    <message>
        <source>No graded object is from a bin that was shipped.</source>
        <translation>Нито един оценен обект не е от експедиран контейнер.</translation>
    </message>
    <message>
        <source>No lot matches the filter.</source>
        <translation>Няма партида, отговаряща на филтъра.</translation>
    </message>
    <message>
        <source>No object of “{lot}” reached a gate with valid readings.</source>
        <translation>Нито един обект от „{lot}“ не е стигнал до клапа с валидни показания.</translation>
    </message>
    <message>
        <source>No program is deployed</source>
        <translation>Няма внедрена програма</translation>
    </message>
    <message>
        <source>No program is deployed on this sorter.</source>
        <translation>На този сортировач няма внедрена програма.</translation>
    </message>
    <message>
        <source>No search, tab or command learns from the selected features</source>
        <translation>Избраните признаци не участват в обучение в нито едно търсене, раздел или команда</translation>
    </message>
    <message>
        <source>No training sample votes for it.</source>
        <translation>Нито една обучаваща проба не гласува за нея.</translation>
    </message>
    <message>
        <source>No verdict: feed pieces of {grades} too.</source>
        <translation>Няма заключение: подайте и обекти от {grades}.</translation>
    </message>
    <message numerus="yes">
        <source>No verdict: the gates were safe for {n} pieces. Feed a new test lot.</source>
        <translation>
            <numerusform>Няма заключение: клапите са били в безопасен режим за {n} обект. Подайте нова тестова партида.</numerusform>
            <numerusform>Няма заключение: клапите са били в безопасен режим за {n} обекта. Подайте нова тестова партида.</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Няма</translation>
    </message>
    <message>
        <source>Not a grade: it may be far off.</source>
        <translation>Не е определен клас: може да е далеч от верния.</translation>
    </message>
    <message>
        <source>Not acknowledged.</source>
        <translation>Не е квитирана.</translation>
    </message>
    <message>
        <source>Not deployed</source>
        <translation>Не е внедрена</translation>
    </message>
    <message>
        <source>Not detected</source>
        <translation>Не се открива</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Недоказан</translation>
    </message>
    <message>
        <source>Not qualified by a test lot.</source>
        <translation>Без квалификация с тестова партида.</translation>
    </message>
    <message>
        <source>Nothing was shipped from this bin.</source>
        <translation>От този контейнер не е експедирано нищо.</translation>
    </message>
    <message>
        <source>Objects drawn from all bins. Withheld objects and limited bins may add more.</source>
        <translation>Обекти, изтеглени от всички контейнери. Задържаните обекти и контейнерите с лимит може да добавят още.</translation>
    </message>
    <message numerus="yes">
        <source>On {n} audited objects.</source>
        <translation>
            <numerusform>По {n} одитиран обект.</numerusform>
            <numerusform>По {n} одитирани обекта.</numerusform>
        </translation>
    </message>
    <message>
        <source>One gauge measures the channels in turn</source>
        <translation>Един уред измерва каналите поред</translation>
    </message>
    <message>
        <source>Only a lot that a fault ended or that was interrupted can be resumed.</source>
        <translation>Може да се продължи само партида, която е прекъсната или прекратена поради неизправност.</translation>
    </message>
    <message>
        <source>Operator PIN</source>
        <translation>Операторски ПИН</translation>
    </message>
    <message>
        <source>Operator screen</source>
        <translation>Операторски екран</translation>
    </message>
    <message>
        <source>Outside its tolerance on {channels}.</source>
        <translation>Извън допуска по {channels}.</translation>
    </message>
    <message>
        <source>Overridden by {name}: {reason}</source>
        <translation>Заобиколена от {name}: {reason}</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Заобикаляне</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>Заобикаляне…</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>ПИН</translation>
    </message>
    <message>
        <source>PIN…</source>
        <translation>ПИН…</translation>
    </message>
    <message>
        <source>Pick list</source>
        <translation>Списък за подбор</translation>
    </message>
    <message>
        <source>Pick list…</source>
        <translation>Списък за подбор…</translation>
    </message>
    <message>
        <source>Plotted grade</source>
        <translation>Клас на графиката</translation>
    </message>
    <message>
        <source>Position in the bin</source>
        <translation>Позиция в контейнера</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Продукт</translation>
    </message>
    <message>
        <source>Product drift: this share of the apples reads sweeter, and is Reject.</source>
        <translation>Дрейф на продукта: този дял от ябълките се отчита като по-сладък, а е „Брак“.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Програма</translation>
    </message>
    <message>
        <source>Program name</source>
        <translation>Име на програмата</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Внедряване</translation>
    </message>
    <message numerus="yes">
        <source>Proof needs about {n} more pieces, of the grades in the same proportions.</source>
        <translation>
            <numerusform>За доказване е нужен още около {n} обект, при същото съотношение на класовете.</numerusform>
            <numerusform>За доказване са нужни още около {n} обекта, при същото съотношение на класовете.</numerusform>
        </translation>
    </message>
    <message>
        <source>Provable: a limit of {share}, with {part} yield.</source>
        <translation>Доказуем е лимит от {share} при добив {part}.</translation>
    </message>
    <message>
        <source>Purity of {bin}</source>
        <translation>Чистота на {bin}</translation>
    </message>
    <message>
        <source>Qualified by “{lot}”.</source>
        <translation>Успешна квалификация с „{lot}“.</translation>
    </message>
    <message>
        <source>Quote the cells that hold the separator, or choose another separator.</source>
        <translation>Оградете с кавички клетките, които съдържат разделителя, или изберете друг разделител.</translation>
    </message>
    <message>
        <source>Read each column of the file as a sample, so rows and columns are swapped.</source>
        <translation>Всяка колона на файла е прочетена като проба, т.е. редовете и колоните са разменени.</translation>
    </message>
    <message>
        <source>Read the text as {encoding}, which gives {example}. If that is garbled, choose another encoding.</source>
        <translation>Текстът е прочетен като {encoding}, което дава {example}. Ако това е нечетимо, изберете друга кодировка.</translation>
    </message>
    <message numerus="yes">
        <source>Read {n} columns that are hidden in the sheet: {names}.</source>
        <translation>
            <numerusform>Прочетена е {n} колона, скрита в листа: {names}.</numerusform>
            <numerusform>Прочетени са {n} колони, скрити в листа: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read {n} rows that are hidden in the sheet (rows {rows}).</source>
        <translation>
            <numerusform>Прочетен е {n} ред, скрит в листа (ред {rows}).</numerusform>
            <numerusform>Прочетени са {n} реда, скрити в листа (редове {rows}).</numerusform>
        </translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Record a failed check of {name}</source>
        <translation>Запис на неуспешна проверка на {name}</translation>
    </message>
    <message>
        <source>Remove the operator PIN</source>
        <translation>Премахване на операторския ПИН</translation>
    </message>
    <message>
        <source>Resolved; waits to be acknowledged.</source>
        <translation>Отстранена; чака квитиране.</translation>
    </message>
    <message>
        <source>Resume the lot {name}</source>
        <translation>Продължаване на партидата {name}</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Ново обучение</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Връщане</translation>
    </message>
    <message>
        <source>Roll back to {program}</source>
        <translation>Връщане към {program}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is ambiguous, as its mark may set off decimals or thousands. Which decimal mark does the table use?</source>
        <translation>Ред {row}, колона {column}: стойността {value} е двусмислена, защото знакът в нея може да отделя дробната част или хилядите. Кой е десетичният знак в таблицата?</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} states no detection limit. Do such results count as zero, or as missing?</source>
        <translation>Ред {row}, колона {column}: {value} не посочва граница на откриване. За нула ли да се приемат такива резултати, или за липсващи?</translation>
    </message>
    <message>
        <source>Run in shadow</source>
        <translation>Работа в сянка</translation>
    </message>
    <message>
        <source>Runs the register handshake and reads its objects. All go to the safe gate until you arm it.</source>
        <translation>Води обмена през регистрите и чете обектите. Докато не активирате сортировача, всички отиват към безопасната клапа.</translation>
    </message>
    <message>
        <source>Same classifier</source>
        <translation>Същият класификатор</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Обем на извадката</translation>
    </message>
    <message>
        <source>Samples whose ids differ only in their last part shared a fold.</source>
        <translation>Пробите, чиито ID се различават само в последната си част, са в общ блок.</translation>
    </message>
    <message>
        <source>Samples whose “{name}” differs only in its last part shared a fold.</source>
        <translation>Пробите, чиито стойности на „{name}“ се различават само в последната си част, са в общ блок.</translation>
    </message>
    <message>
        <source>Samples with the same {column} mostly have the same grade. If it names a lot or an object, it is a group; if new samples will have the same values, it is a feature.</source>
        <translation>Пробите с еднаква стойност на {column} са предимно от един клас. Ако колоната обозначава партида или обект, тя е група; ако новите проби ще имат същите стойности, тя е признак.</translation>
    </message>
    <message numerus="yes">
        <source>Samples with the same “{name}” shared a fold ({n} groups).</source>
        <translation>
            <numerusform>Пробите с еднаква стойност на „{name}“ са в общ блок ({n} група).</numerusform>
            <numerusform>Пробите с еднаква стойност на „{name}“ са в общ блок ({n} групи).</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Запазване</translation>
    </message>
    <message>
        <source>Save the program {name}</source>
        <translation>Запазване на програмата {name}</translation>
    </message>
    <message>
        <source>Send withheld objects and a random sample of each bin to the experts, as a blind round. Their grades estimate the purity that was shipped.</source>
        <translation>Изпраща на експертите задържаните обекти и случайна извадка от всеки контейнер като сляп кръг. По оценките им се определя чистотата на експедираното.</translation>
    </message>
    <message>
        <source>Set the PIN that locks the set-up away from the operator screen.</source>
        <translation>Задаване на ПИН, който заключва достъпа до настройките от операторския екран.</translation>
    </message>
    <message>
        <source>Set the operator PIN</source>
        <translation>Задаване на операторски ПИН</translation>
    </message>
    <message>
        <source>Set-up…</source>
        <translation>Настройки…</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Ниво</translation>
    </message>
    <message>
        <source>Share (95% interval)</source>
        <translation>Дял (95% интервал)</translation>
    </message>
    <message>
        <source>Shares are computed at the model&apos;s incoming mix: {mix}.</source>
        <translation>Дяловете са изчислени при входящия състав на модела: {mix}.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Смяна</translation>
    </message>
    <message>
        <source>Simulate the experts</source>
        <translation>Симулиране на експерти</translation>
    </message>
    <message>
        <source>Simulate the experts&apos; votes</source>
        <translation>Симулиране на гласовете на експертите</translation>
    </message>
    <message>
        <source>Sort in spite of the interlock. The lot records your name and reason.</source>
        <translation>Сортиране въпреки блокировката. Името ви и причината се записват в партидата.</translation>
    </message>
    <message>
        <source>Sorted lots are compared and audited here.</source>
        <translation>Тук се сравняват и одитират сортираните партиди.</translation>
    </message>
    <message>
        <source>Sorted samples</source>
        <translation>Сортирани проби</translation>
    </message>
    <message>
        <source>Sorted without limits</source>
        <translation>Сортиране без лимити</translation>
    </message>
    <message>
        <source>Sorted without the unproven limits</source>
        <translation>Сортиране без недоказаните лимити</translation>
    </message>
    <message>
        <source>Sorter: PLC over Modbus RTU</source>
        <translation>Сортировач: PLC по Modbus RTU</translation>
    </message>
    <message>
        <source>Sorter: PLC over Modbus TCP</source>
        <translation>Сортировач: PLC по Modbus TCP</translation>
    </message>
    <message>
        <source>Sorting program</source>
        <translation>Програма за сортиране</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Спиране и затваряне</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Спрян</translation>
    </message>
    <message>
        <source>Stuck channel: {channels}. It has not changed since object {number}; inspect what was sorted since.</source>
        <translation>Блокирал канал: {channels}. Не се е променял от обект {number} нататък; проверете сортираното оттогава.</translation>
    </message>
    <message>
        <source>Takes a reading when you press the data key. Name the channels of inputs 1, 2, … with their units. An IT-007R uses 2400 baud, a QM-Height 9600.</source>
        <translation>Отчита при натискане на бутона за данни. Посочете каналите на входове 1, 2, … с единиците им. IT-007R работи на 2400 бода, а QM-Height – на 9600.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Грешен ПИН.</translation>
    </message>
    <message>
        <source>The PLC does not answer. Check its power and its cable.</source>
        <translation>PLC не отговаря. Проверете захранването и кабела му.</translation>
    </message>
    <message>
        <source>The PLC does not echo the run token. Check that its program is running.</source>
        <translation>PLC не връща маркера на сеанса. Проверете дали програмата му работи.</translation>
    </message>
    <message>
        <source>The PLC is in a run already. Stop the other computer or window that sorts with it.</source>
        <translation>PLC вече е в работен сеанс. Спрете другия компютър или прозорец, който сортира с него.</translation>
    </message>
    <message>
        <source>The PLC refuses the alarm coil {coil}. {cause}</source>
        <translation>PLC отказва достъп до алармената бобина {coil}. {cause}</translation>
    </message>
    <message>
        <source>The PLC refuses the handshake&apos;s registers. {cause}</source>
        <translation>PLC отказва достъп до регистрите за обмен. {cause}</translation>
    </message>
    <message>
        <source>The PLC sent object {id} to gate {gate}, which was not its decision. Check the PLC&apos;s program.</source>
        <translation>PLC насочи обект {id} към клапа {gate}, което не отговаря на решението за него. Проверете програмата на PLC.</translation>
    </message>
    <message>
        <source>The PLC&apos;s number of gates is {count}. It must be 1 to 32.</source>
        <translation>Броят на клапите в PLC е {count}. Трябва да е от 1 до 32.</translation>
    </message>
    <message>
        <source>The PLC&apos;s object counter is stale: the measurements changed, and it did not.</source>
        <translation>Броячът на обекти в PLC не се обновява: измерванията се промениха, а той – не.</translation>
    </message>
    <message>
        <source>The PLC&apos;s register {address} does not hold the handshake&apos;s signature, 123.456. Check the first register, which counts from 0. Nothing was written.</source>
        <translation>Регистър {address} на PLC не съдържа сигнатурата на обмена, 123.456. Проверете първия регистър, който се брои от 0. Нищо не е записано.</translation>
    </message>
    <message>
        <source>The PLC&apos;s registers are stale: its heartbeat has stopped. Check that it is running.</source>
        <translation>Регистрите на PLC не се обновяват: контролният му сигнал е спрял. Проверете дали работи.</translation>
    </message>
    <message>
        <source>The address, from 0, of a coil that is on while a lot has an alarm.</source>
        <translation>Адресът (от 0) на бобина, която е включена, докато в партидата има аларма.</translation>
    </message>
    <message>
        <source>The adjustment of {name} is large (gain {gain}), as after a mistyped reference. Confirm it with a check piece that is none of the references, with a tolerance of at most {tolerance}.</source>
        <translation>Настройката на {name} е голяма (усилване {gain}), както при грешно въведен еталон. Потвърдете я с контролен образец, различен от еталоните, с допуск най-много {tolerance}.</translation>
    </message>
    <message>
        <source>The audit covers only the first {count} objects.</source>
        <translation>Одитът обхваща само първите {count} обекта.</translation>
    </message>
    <message>
        <source>The calibration of {name} was made on the simulator, and this is another sorter. Add it as a device of its own.</source>
        <translation>Калибрирането на {name} е направено на симулатора, а това е друг сортировач. Добавете го като отделно устройство.</translation>
    </message>
    <message>
        <source>The challenger appears to restore the limits; more audited objects are needed to prove it.</source>
        <translation>Изглежда, че с претендента лимитите отново се спазват; за доказване са нужни още одитирани обекти.</translation>
    </message>
    <message>
        <source>The challenger exceeds a limit on these lots. Audit more lots, or try another classifier.</source>
        <translation>Претендентът превишава лимит при тези партиди. Направете одит на още партиди или опитайте друг класификатор.</translation>
    </message>
    <message>
        <source>The challenger grades {challenger} as the experts do, and the deployed program {deployed}.</source>
        <translation>Претендентът съвпада с експертите в {challenger} от случаите, а внедрената програма – в {deployed}.</translation>
    </message>
    <message>
        <source>The challenger proves its limits only with all audited objects, so none is left to score it on. Run it in shadow, and audit the next lot.</source>
        <translation>Претендентът доказва лимитите си само с всички одитирани обекти, затова не остават обекти за проверката му. Пуснете го в сянка и направете одит на следващата партида.</translation>
    </message>
    <message>
        <source>The challenger puts no audited object into a limited bin.</source>
        <translation>Претендентът не насочва нито един одитиран обект към контейнер с лимит.</translation>
    </message>
    <message>
        <source>The challenger was not compared with the program that is deployed now.</source>
        <translation>Претендентът не е сравнен с внедрената в момента програма.</translation>
    </message>
    <message>
        <source>The challenger was not promoted: it exceeds a limit by more than the deployed program.</source>
        <translation>Претендентът не е внедрен: превишава лимит повече от внедрената програма.</translation>
    </message>
    <message>
        <source>The challenger was not trained on these lots.</source>
        <translation>Претендентът не е обучаван с тези партиди.</translation>
    </message>
    <message>
        <source>The check piece failed. {cause} Calibrate the sorter.</source>
        <translation>Проверката с контролния образец е неуспешна. {cause} Калибрирайте сортировача.</translation>
    </message>
    <message>
        <source>The check piece was not read. Pass it again.</source>
        <translation>Контролният образец не е отчетен. Пуснете го отново.</translation>
    </message>
    <message>
        <source>The confidence is below {least}.</source>
        <translation>Увереността е под {least}.</translation>
    </message>
    <message>
        <source>The connection to {address} was lost. Check the cable and the device&apos;s power.</source>
        <translation>Връзката с {address} е загубена. Проверете кабела и захранването на устройството.</translation>
    </message>
    <message>
        <source>The device behind the gateway does not answer.</source>
        <translation>Устройството зад шлюза не отговаря.</translation>
    </message>
    <message>
        <source>The experts have graded no object of this bin yet.</source>
        <translation>Експертите още не са оценили обект от този контейнер.</translation>
    </message>
    <message>
        <source>The experts have not graded an audit of “{program}” yet.</source>
        <translation>Експертите още не са оценили одит на „{program}“.</translation>
    </message>
    <message>
        <source>The first register must be from 0 to {last}.</source>
        <translation>Първият регистър трябва да е от 0 до {last}.</translation>
    </message>
    <message>
        <source>The gates will move in spite of this. The lot records your name and reason.</source>
        <translation>Клапите ще се задействат въпреки това. Името ви и причината се записват в партидата.</translation>
    </message>
    <message>
        <source>The gateway has no path to that device id.</source>
        <translation>Шлюзът няма маршрут до устройство с това ID.</translation>
    </message>
    <message>
        <source>The gauge sends no unit. Write it after the channel: {name} (mm).</source>
        <translation>Уредът не изпраща единица. Напишете я след канала: {name} (mm).</translation>
    </message>
    <message>
        <source>The grade depends on {column}, which has too few values to tell its effect from that of the grades. As a group it gives cautious figures; as a note or a feature, figures that hold only for these values.</source>
        <translation>Класът зависи от колона {column}, която има твърде малко стойности, за да се отдели влиянието ѝ от това на класовете. Като група дава предпазливи резултати, а като бележка или признак – резултати, валидни само за тези стойности.</translation>
    </message>
    <message>
        <source>The grade depends on “{name}”, but the folds could not keep its values apart, so the figures may be optimistic for new ones.</source>
        <translation>Класът зависи от „{name}“, но стойностите на колоната не можаха да се отделят в различни блокове, затова резултатите може да са оптимистични за нови стойности.</translation>
    </message>
    <message>
        <source>The graded objects of the bin.</source>
        <translation>Оценените обекти от контейнера.</translation>
    </message>
    <message>
        <source>The grades of a test lot are already known, so it needs no audit.</source>
        <translation>Класовете в тестова партида вече са известни, затова не е нужен одит.</translation>
    </message>
    <message>
        <source>The last cells are empty</source>
        <translation>Последните клетки са празни</translation>
    </message>
    <message>
        <source>The log of “{lot}” is missing: {file}. Use “Find logs…” in Rig ▸ Lots.</source>
        <translation>Дневникът на „{lot}“ липсва: {file}. Използвайте „Търсене на дневници…“ в Стенд ▸ Партиди.</translation>
    </message>
    <message numerus="yes">
        <source>The logs of {n} lots are missing: {names}.</source>
        <translation>
            <numerusform>Липсва дневникът на {n} партида: {names}.</numerusform>
            <numerusform>Липсват дневниците на {n} партиди: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The minimum of {name} must be below its maximum.</source>
        <translation>Минимумът на {name} трябва да е под максимума.</translation>
    </message>
    <message>
        <source>The model could not be validated. {reason}</source>
        <translation>Моделът не можа да бъде валидиран. {reason}</translation>
    </message>
    <message>
        <source>The model misses most samples of {grades}.</source>
        <translation>Моделът пропуска повечето проби от {grades}.</translation>
    </message>
    <message>
        <source>The model was saved to grade even implausible samples.</source>
        <translation>Моделът е запазен така, че да оценява дори неправдоподобни проби.</translation>
    </message>
    <message>
        <source>The model was tuned to these limits. This lot&apos;s true grades are not known, so it does not test them; a test lot or an audit does.</source>
        <translation>Моделът е настроен по тези лимити. Действителните класове в партидата не са известни, затова тя не проверява лимитите; за това служи тестова партида или одит.</translation>
    </message>
    <message>
        <source>The model&apos;s project has settings for “{sorter}” that a model file does not hold: {settings}. Run an exported sorting program, or add --project.</source>
        <translation>Проектът на модела има настройки за „{sorter}“, които файлът с модел не съдържа: {settings}. Пуснете експортирана програма за сортиране или добавете --project.</translation>
    </message>
    <message>
        <source>The name of a program file must end in {suffix}.</source>
        <translation>Името на файла с програма трябва да завършва на {suffix}.</translation>
    </message>
    <message>
        <source>The next lots run “{program}”.</source>
        <translation>Следващите партиди ще се сортират с „{program}“.</translation>
    </message>
    <message>
        <source>The number of measurements is {theirs} in the PLC, and {ours} in the list of channels.</source>
        <translation>Броят на измерванията е {theirs} в PLC и {ours} в списъка с канали.</translation>
    </message>
    <message>
        <source>The pasted text has {length} characters, and a matrix can have at most {most}.</source>
        <translation>Поставеният текст е от {length} знака, а матрицата може да има най-много {most}.</translation>
    </message>
    <message>
        <source>The program reads “{name}”, which is not a feature of the project.</source>
        <translation>Програмата чете „{name}“, което не е признак в проекта.</translation>
    </message>
    <message>
        <source>The program was made for the sorter “{expected}”, but this one is “{actual}”.</source>
        <translation>Програмата е създадена за сортировача „{expected}“, а този е „{actual}“.</translation>
    </message>
    <message>
        <source>The project has no operator PIN now.</source>
        <translation>Проектът вече няма операторски ПИН.</translation>
    </message>
    <message>
        <source>The project has no sorting program. Deploy one in the Rig tab.</source>
        <translation>Проектът няма програма за сортиране. Внедрете такава в раздела „Стенд“.</translation>
    </message>
    <message>
        <source>The round “{name}” awaits the experts in the Grade tab.</source>
        <translation>Кръгът „{name}“ чака експертите в раздела „Оценяване“.</translation>
    </message>
    <message>
        <source>The same grade</source>
        <translation>Един и същ клас</translation>
    </message>
    <message>
        <source>The sample is unlike all training samples.</source>
        <translation>Пробата не прилича на нито една обучаваща проба.</translation>
    </message>
    <message>
        <source>The scale of “{name}” has changed since this lot was audited.</source>
        <translation>Скалата на „{name}“ е променена след одита на тази партида.</translation>
    </message>
    <message>
        <source>The shipped “{bin}” is {purity} pure.</source>
        <translation>Експедираният контейнер „{bin}“ е с чистота {purity}.</translation>
    </message>
    <message>
        <source>The sorter runs {program} until you deploy this.</source>
        <translation>Сортировачът работи с {program}, докато не внедрите тази програма.</translation>
    </message>
    <message>
        <source>The table is large, so one fold of {size} samples was tested.</source>
        <translation>Таблицата е голяма, затова е тестван един блок от {size} проби.</translation>
    </message>
    <message>
        <source>The two PINs differ.</source>
        <translation>Двата ПИН кода се различават.</translation>
    </message>
    <message>
        <source>The variation of {name} cannot be negative.</source>
        <translation>Колебанието на {name} не може да е отрицателно.</translation>
    </message>
    <message numerus="yes">
        <source>The {n} earlier lots averaged {mean}.</source>
        <translation>
            <numerusform>При {n} предишна партида делът е {mean}.</numerusform>
            <numerusform>Средното за предишните {n} партиди е {mean}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {n} that it trained on were graded by fits without them.</source>
        <translation>
            <numerusform>{n} обект от обучението му е оценен от модел, обучен без този обект.</numerusform>
            <numerusform>{n} обекта от обучението му са оценени от модели, обучени без тях.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no challenger yet. Retrain on the audited objects to compare one with this program.</source>
        <translation>Още няма претендент. Обучете отново с одитираните обекти, за да го сравните с тази програма.</translation>
    </message>
    <message>
        <source>There is no lot “{name}”.</source>
        <translation>Няма партида „{name}“.</translation>
    </message>
    <message>
        <source>These data cannot prove a limit with this yield and keep all other limits.</source>
        <translation>Тези данни не могат да докажат лимит с такъв добив при спазване на всички други лимити.</translation>
    </message>
    <message>
        <source>This bin has not been audited.</source>
        <translation>Този контейнер не е одитиран.</translation>
    </message>
    <message>
        <source>This is the log of a sorted lot, so only its measurements are imported. The sorter&apos;s decisions are not experts&apos; grades.</source>
        <translation>Това е дневник на сортирана партида, затова се импортират само измерванията. Решенията на сортировача не са експертни оценки.</translation>
    </message>
    <message>
        <source>This lot began with another model, sorter, calibration or gate map. Start a new lot.</source>
        <translation>Тази партида е започната с друг модел, сортировач, калибриране или карта на клапите. Започнете нова партида.</translation>
    </message>
    <message>
        <source>This lot is still being sorted by another program.</source>
        <translation>Тази партида още се сортира от друга програма.</translation>
    </message>
    <message>
        <source>This lot ran {program}. Deploy that to resume it.</source>
        <translation>Тази партида е сортирана с {program}. Внедрете тази програма, за да я продължите.</translation>
    </message>
    <message>
        <source>This model failed its qualification on this sorter, in “{lot}”. Pass a new test lot.</source>
        <translation>Този модел не е преминал квалификацията на този сортировач в „{lot}“. Нужна е нова успешна тестова партида.</translation>
    </message>
    <message>
        <source>This model grades even readings outside its training range.</source>
        <translation>Този модел оценява дори показания извън диапазона на обучението си.</translation>
    </message>
    <message>
        <source>This run split lots or repeated scans between its folds. Train again.</source>
        <translation>В този експеримент партиди или повторни сканирания са разделени между блоковете. Обучете отново.</translation>
    </message>
    <message>
        <source>This sorter has run no earlier program.</source>
        <translation>Този сортировач не е работил с по-ранна програма.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Време</translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation>Таймаут (s)</translation>
    </message>
    <message>
        <source>Too uncertain for the limit on “{grade}”.</source>
        <translation>Недостатъчна увереност за лимита за „{grade}“.</translation>
    </message>
    <message numerus="yes">
        <source>Took the last cells of {n} short rows as empty (rows {rows}).</source>
        <translation>
            <numerusform>Последните клетки на {n} непълен ред са приети за празни (ред {rows}).</numerusform>
            <numerusform>Последните клетки на {n} непълни реда са приети за празни (редове {rows}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} cells with {marks} as no grade. Such a mark is a grade only if the scale names it.</source>
        <translation>
            <numerusform>{n} клетка с {marks} е приета за липса на клас. Такъв знак е клас само ако е посочен в скалата.</numerusform>
            <numerusform>{n} клетки с {marks} са приети за липса на клас. Такъв знак е клас само ако е посочен в скалата.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} errors in column {column} as missing (rows {rows}), starting with {text}.</source>
        <translation>
            <numerusform>{n} грешка в колона {column} е приета за липсваща стойност (ред {rows}): {text}.</numerusform>
            <numerusform>{n} грешки в колона {column} са приети за липсващи стойности (редове {rows}); първата е {text}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Train a challenger</source>
        <translation>Обучение на претендент</translation>
    </message>
    <message>
        <source>Two objects in a row may measure exactly alike</source>
        <translation>Два поредни обекта може да имат еднакви показания</translation>
    </message>
    <message>
        <source>Type the PIN to leave the operator screen.</source>
        <translation>Въведете ПИН, за да излезете от операторския екран.</translation>
    </message>
    <message>
        <source>Type the device&apos;s network address.</source>
        <translation>Въведете мрежовия адрес на устройството.</translation>
    </message>
    <message>
        <source>USB identity or address</source>
        <translation>USB идентификатор или адрес</translation>
    </message>
    <message>
        <source>Unlock the set-up</source>
        <translation>Отключване на настройките</translation>
    </message>
    <message>
        <source>Validated accuracy is {accuracy} ({low} to {high}); the baseline is {baseline}.</source>
        <translation>Валидираната точност е {accuracy} (от {low} до {high}); базовата е {baseline}.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Колебание</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Сорт</translation>
    </message>
    <message>
        <source>Votes are simulated only in a project whose samples are all simulated.</source>
        <translation>Гласове се симулират само в проект, в който всички проби са симулирани.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Watercore, %</source>
        <translation>Стъкловидност, %</translation>
    </message>
    <message>
        <source>With a PIN, only those who know it can leave the operator screen. Leave it empty for no PIN.</source>
        <translation>Ако има ПИН, само знаещите го могат да излязат от операторския екран. Оставете полето празно за работа без ПИН.</translation>
    </message>
    <message>
        <source>With folds that ignore this dependence, {model} would have claimed about {claimed} instead of {actual}.</source>
        <translation>При блокове, които пренебрегват тази зависимост, резултатът на {model} би бил около {claimed} вместо {actual}.</translation>
    </message>
    <message>
        <source>Within its tolerance, after an attempt that failed.</source>
        <translation>В допуска, след неуспешен опит.</translation>
    </message>
    <message>
        <source>Without this, a wrong unit or a dead sensor gets a confident grade.</source>
        <translation>Без това при грешна единица или отказал сензор се дава клас с висока увереност.</translation>
    </message>
    <message>
        <source>Write the program as one file, for “rig run”.</source>
        <translation>Записва програмата като един файл за „rig run“.</translation>
    </message>
    <message>
        <source>Yield of {grade}</source>
        <translation>Добив на {grade}</translation>
    </message>
    <message>
        <source>a new category</source>
        <translation>нова категория</translation>
    </message>
    <message>
        <source>calibration</source>
        <translation>калибриране</translation>
    </message>
    <message>
        <source>chance {level}</source>
        <translation>случайно {level}</translation>
    </message>
    <message>
        <source>channel map</source>
        <translation>карта на каналите</translation>
    </message>
    <message>
        <source>effective n = {size}</source>
        <translation>ефективно n = {size}</translation>
    </message>
    <message>
        <source>gate map</source>
        <translation>карта на клапите</translation>
    </message>
    <message>
        <source>it behaves like an identifier</source>
        <translation>се държи като идентификатор</translation>
    </message>
    <message>
        <source>it holds dates</source>
        <translation>съдържа дати</translation>
    </message>
    <message>
        <source>it holds serial numbers or codes</source>
        <translation>съдържа серийни номера или кодове</translation>
    </message>
    <message>
        <source>it names lots</source>
        <translation>обозначава партиди</translation>
    </message>
    <message>
        <source>it names objects</source>
        <translation>обозначава обекти</translation>
    </message>
    <message>
        <source>it numbers repeated measurements or test sets</source>
        <translation>номерира повторни измервания или тестови набори</translation>
    </message>
    <message>
        <source>no limits</source>
        <translation>без лимити</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>стандартният изход</translation>
    </message>
    <message>
        <source>{address} accepts the connection, but sends no reading. Check the protocol, the device id and, on a serial server, its baud rate.</source>
        <translation>{address} приема връзката, но не изпраща показания. Проверете протокола, ID на устройството, а при сериен сървър – и скоростта му на обмен.</translation>
    </message>
    <message>
        <source>{cause} To sort anyway, add {options} --operator NAME --reason TEXT.</source>
        <translation>{cause} За да сортирате въпреки това, добавете {options} --operator NAME --reason TEXT.</translation>
    </message>
    <message>
        <source>{channel} has not settled within its allowed variation.</source>
        <translation>Показанието на {channel} не се е установило в рамките на допустимото колебание.</translation>
    </message>
    <message>
        <source>{channel} reads {value}, as a faulty sensor does. If it is right, set the channel&apos;s minimum and maximum.</source>
        <translation>{channel} отчита {value}, както при повреден сензор. Ако стойността е вярна, задайте минимум и максимум на канала.</translation>
    </message>
    <message>
        <source>{channel} reads {value}, outside its valid range of {range}.</source>
        <translation>{channel} отчита {value}, извън допустимия си диапазон {range}.</translation>
    </message>
    <message>
        <source>{column} follows the score almost exactly (r = {correlation}). If it comes from the same analysis, and new samples will lack it, make it a note or ban it.</source>
        <translation>Колона {column} следва бала почти точно (r = {correlation}). Ако идва от същия анализ и ще липсва при новите проби, направете я бележка или я забранете.</translation>
    </message>
    <message>
        <source>{column} holds codes such as {code}, which stay text.</source>
        <translation>Колона {column} съдържа кодове като {code}, които остават текст.</translation>
    </message>
    <message numerus="yes">
        <source>{column} is a group, not a feature, as {how}: its {n} groups are never split in testing.</source>
        <translation>
            <numerusform>Колона {column} е група, а не признак, защото {how}: нейната {n} група никога не се разделя при тестване.</numerusform>
            <numerusform>Колона {column} е група, а не признак, защото {how}: нейните {n} групи никога не се разделят при тестване.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column} is a note, not a feature, as {how}.</source>
        <translation>Колона {column} е бележка, а не признак, защото {how}.</translation>
    </message>
    <message>
        <source>{column} looks like a serial number, yet it predicts the grade. Is it a measurement?</source>
        <translation>Колона {column} прилича на сериен номер, но прогнозира класа. Измерване ли е?</translation>
    </message>
    <message>
        <source>{count} of {total} features are blank, among them “{feature}”.</source>
        <translation>Признаци без стойност: {count} от {total}, сред тях „{feature}“.</translation>
    </message>
    <message>
        <source>{count}, effective n = {size}</source>
        <translation>{count}, ефективно n = {size}</translation>
    </message>
    <message>
        <source>{file} can be read in two ways. Answer the question under the table.</source>
        <translation>{file} може да се прочете по два начина. Отговорете на въпроса под таблицата.</translation>
    </message>
    <message>
        <source>{file} is a HEIC picture, which this installation cannot read. Save it as JPEG.</source>
        <translation>{file} е снимка във формат HEIC, който тази инсталация не може да чете. Запазете я като JPEG.</translation>
    </message>
    <message>
        <source>{file} is a binary workbook. Save it as xlsx.</source>
        <translation>{file} е двоична работна книга. Запазете я като xlsx.</translation>
    </message>
    <message>
        <source>{file} is not a lot of this project.</source>
        <translation>{file} не е партида от този проект.</translation>
    </message>
    <message>
        <source>{file} is not a sorting program, or is damaged.</source>
        <translation>{file} не е програма за сортиране или е повреден.</translation>
    </message>
    <message>
        <source>{file} needs a backup before it is converted to the new format. {cause} Nothing was changed.</source>
        <translation>Преди преобразуването на {file} в новия формат е нужно резервно копие. {cause} Нищо не е променено.</translation>
    </message>
    <message>
        <source>{file}, row {row}: the number of cells is {found}, not {expected}.</source>
        <translation>{file}, ред {row}: броят на клетките е {found} вместо {expected}.</translation>
    </message>
    <message>
        <source>{grades} share gate {gate}.</source>
        <translation>{grades} са с обща клапа {gate}.</translation>
    </message>
    <message>
        <source>{name} has been calibrated since this program was made. Deploy a new version.</source>
        <translation>Устройството {name} е калибрирано след създаването на тази програма. Внедрете нова версия.</translation>
    </message>
    <message>
        <source>{name} has the protocol {stored}. Leave out --protocol.</source>
        <translation>{name} е с протокол {stored}. Не задавайте --protocol.</translation>
    </message>
    <message>
        <source>{name} is another device, or has another address or map, than when it was calibrated. Calibrate it again; a check piece that passes is enough.</source>
        <translation>{name} е друго устройство или има друг адрес или карта спрямо момента на калибрирането. Калибрирайте го отново; достатъчна е успешна проверка с контролен образец.</translation>
    </message>
    <message>
        <source>{name} is not a sorter.</source>
        <translation>{name} не е сортировач.</translation>
    </message>
    <message>
        <source>{name} was unplugged. It reconnects when it is back.</source>
        <translation>Кабелът на {name} е изваден. Връзката ще се възстанови, щом го включите.</translation>
    </message>
    <message>
        <source>{name}, version {version}</source>
        <translation>{name}, версия {version}</translation>
    </message>
    <message numerus="yes">
        <source>{n} banned features were left out.</source>
        <translation>
            <numerusform>Пропуснат е {n} забранен признак.</numerusform>
            <numerusform>Пропуснати са {n} забранени признака.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} columns need a role</source>
        <translation>
            <numerusform>{n} колона се нуждае от роля</numerusform>
            <numerusform>{n} колони се нуждаят от роля</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} incomplete or invalid readings were left out.</source>
        <translation>
            <numerusform>Пропуснато е {n} непълно или невалидно показание.</numerusform>
            <numerusform>Пропуснати са {n} непълни или невалидни показания.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} leading rows of the table are already in the project, and are not added again.</source>
        <translation>
            <numerusform>{n} начален ред на таблицата вече е в проекта и не се добавя отново.</numerusform>
            <numerusform>Първите {n} реда на таблицата вече са в проекта и не се добавят отново.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} limits</source>
        <translation>
            <numerusform>{n} лимит</numerusform>
            <numerusform>{n} лимита</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lots.</source>
        <translation>
            <numerusform>{n} партида.</numerusform>
            <numerusform>{n} партиди.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects await the experts.</source>
        <translation>
            <numerusform>{n} обект чака експертите.</numerusform>
            <numerusform>{n} обекта чакат експертите.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows are nearly identical to others; such rows shared a fold.</source>
        <translation>
            <numerusform>{n} ред е почти еднакъв с друг; такива редове са в общ блок.</numerusform>
            <numerusform>{n} реда са почти еднакви с други; такива редове са в общ блок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are withheld, each with its reason. The first: {reason}</source>
        <translation>
            <numerusform>Задържана е {n} проба. Причина: {reason}</numerusform>
            <numerusform>Задържани са {n} проби, всяка с посочена причина. Първата: {reason}</numerusform>
        </translation>
    </message>
    <message>
        <source>{option} needs --protocol plc or --protocol plc-rtu.</source>
        <translation>{option} изисква --protocol plc или --protocol plc-rtu.</translation>
    </message>
    <message>
        <source>{share} of “{lot}” was graded “{grade}”.</source>
        <translation>{share} от „{lot}“ са оценени като „{grade}“.</translation>
    </message>
    <message>
        <source>{state}: {model}, {limits}.</source>
        <translation>{state}: {model}, {limits}.</translation>
    </message>
    <message>
        <source>{value} looks like inches, but the channel is in mm. Switch the gauge to mm.</source>
        <translation>{value} изглежда в инчове, а каналът е в mm. Превключете уреда на mm.</translation>
    </message>
    <message>
        <source>{value} looks like mm, but the channel is in inches. Switch the gauge to inches.</source>
        <translation>{value} изглежда в mm, а каналът е в инчове. Превключете уреда на инчове.</translation>
    </message>
    <message>
        <source>{verdict}: {share} of the shipped “{grade}” counts against the limit of {limit}.</source>
        <translation>{verdict}: {share} от експедирания клас „{grade}“ са несъответстващи при лимит {limit}.</translation>
    </message>
    <message>
        <source>“{channel}” reads {value}, not {expected} ± {tolerance}.</source>
        <translation>„{channel}“ отчита {value} вместо {expected} ± {tolerance}.</translation>
    </message>
    <message>
        <source>“{feature}” is blank, and the limit on “{grade}” was not validated with such gaps.</source>
        <translation>Липсва стойност за „{feature}“, а лимитът за „{grade}“ не е валидиран с такива липси.</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, far smaller than in training.</source>
        <translation>„{feature}“ е {value}, много по-малко, отколкото при обучението.</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, outside the plausible range of {low} to {high}.</source>
        <translation>„{feature}“ е {value}, извън правдоподобния диапазон от {low} до {high}.</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, which does not fit the other measurements.</source>
        <translation>„{feature}“ е {value}, което не съответства на другите измервания.</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, which the model never saw.</source>
        <translation>„{feature}“ е {value} – стойност, която моделът не е срещал.</translation>
    </message>
    <message>
        <source>“{grade}” ({share} found)</source>
        <translation>„{grade}“ (открити {share})</translation>
    </message>
    <message>
        <source>“{lot}” is still being sorted. Audit it when it has ended.</source>
        <translation>„{lot}“ още се сортира. Направете одит, след като завърши.</translation>
    </message>
    <message>
        <source>“{name}” was not learned from, as {how}. If it is a measurement, confirm its role in the Samples tab.</source>
        <translation>Колона „{name}“ не участва в обучението, защото {how}. Ако е измерване, потвърдете ролята ѝ в раздела „Проби“.</translation>
    </message>
    <message>
        <source>“{task}” has not finished.</source>
        <translation>Задачата „{task}“ не е завършила.</translation>
    </message>
    <message>
        <source>“{text}” is no network address. Write tcp://HOST:PORT, with a port up to 65535.</source>
        <translation>„{text}“ не е мрежов адрес. Напишете tcp://HOST:PORT, с порт до 65535.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>--camera-fault needs --camera simulated.</source>
        <translation>--camera-fault изисква --camera simulated.</translation>
    </message>
    <message>
        <source>--grade and --group name columns of a label table. Add --labels.</source>
        <translation>--grade и --group посочват колони от таблица с етикети. Добавете --labels.</translation>
    </message>
    <message>
        <source>--mask has an invalid value: {cause}</source>
        <translation>--mask има невалидна стойност: {cause}</translation>
    </message>
    <message>
        <source>--mask has no setting “{name}”. It has {names}.</source>
        <translation>--mask няма настройка „{name}“. Наличните са {names}.</translation>
    </message>
    <message>
        <source>--order and --attribute need grades. Add --grades for subfolders, or --labels.</source>
        <translation>За --order и --attribute са нужни класове. Добавете --grades за подпапки или --labels.</translation>
    </message>
    <message>
        <source>--pass-mark and --valid-days need --test.</source>
        <translation>--pass-mark и --valid-days изискват --test.</translation>
    </message>
    <message>
        <source>--samples must be at least 1.</source>
        <translation>--samples трябва да е поне 1.</translation>
    </message>
    <message>
        <source>--seed cannot be negative.</source>
        <translation>--seed не може да е отрицателно число.</translation>
    </message>
    <message>
        <source>--split-objects and --overlay are for photos of trays.</source>
        <translation>--split-objects и --overlay са за снимки на тави.</translation>
    </message>
    <message>
        <source>--varied needs --samples.</source>
        <translation>--varied изисква --samples.</translation>
    </message>
    <message>
        <source>240 near-infrared spectra, each with its sugar content.</source>
        <translation>240 спектъра в близката инфрачервена област, всеки със съдържанието на захар.</translation>
    </message>
    <message>
        <source>A Savitzky-Golay derivative that removes an offset.</source>
        <translation>Производна по Савицки–Голей, която премахва отместването.</translation>
    </message>
    <message>
        <source>A Savitzky-Golay derivative that removes offset and slope.</source>
        <translation>Производна по Савицки–Голей, която премахва отместването и наклона.</translation>
    </message>
    <message>
        <source>A Tucker-1 plot needs three samples, and an attribute that is not a total.</source>
        <translation>За диаграма Tucker-1 са нужни три проби и показател, който не е общ бал.</translation>
    </message>
    <message>
        <source>A biplot needs three samples that differ on two attributes.</source>
        <translation>За биплот са нужни три проби, които се различават по два показателя.</translation>
    </message>
    <message>
        <source>A blind test, passed at {share}.</source>
        <translation>Сляп тест с праг за издържане {share}.</translation>
    </message>
    <message>
        <source>A blurred frame</source>
        <translation>Размазан кадър</translation>
    </message>
    <message>
        <source>A column of exported votes that tells revised votes from blind ones.</source>
        <translation>Колона в експортираните гласове, която отличава преразгледаните гласове от слепите.</translation>
    </message>
    <message>
        <source>A comparison needs two different panels. The scope has: {names}.</source>
        <translation>За сравнение са нужни две различни комисии. В обхвата има: {names}.</translation>
    </message>
    <message>
        <source>A dark frame</source>
        <translation>Тъмен кадър</translation>
    </message>
    <message>
        <source>A descriptive analysis needs scores from at least two experts on at least two samples.</source>
        <translation>За описателен анализ са нужни балове от поне двама експерти за поне две проби.</translation>
    </message>
    <message>
        <source>A descriptive analysis needs scores from experts. Import the table with the roles Expert and Score.</source>
        <translation>За описателен анализ са нужни балове от експерти. Импортирайте таблицата с ролите „Експерт“ и „Бал“.</translation>
    </message>
    <message>
        <source>A fault of the spectrum needs --spectrum.</source>
        <translation>За повреда на спектъра е нужна опцията --spectrum.</translation>
    </message>
    <message>
        <source>A finding means that an expert is significantly worse than the rest of the panel, allowing for the number of tests.</source>
        <translation>Констатация означава, че резултатите на експерта са значимо по-слаби от тези на останалите в комисията, с корекция за броя на тестовете.</translation>
    </message>
    <message>
        <source>A flat spectrum</source>
        <translation>Плосък спектър</translation>
    </message>
    <message>
        <source>A frame further than this from the sorter&apos;s trigger is stale.</source>
        <translation>Кадър, отдалечен с повече от това време от тригера на сортировача, е остарял.</translation>
    </message>
    <message>
        <source>A frozen camera, or its repair</source>
        <translation>Блокиране или отблокиране на камерата</translation>
    </message>
    <message>
        <source>A heat map needs a model that was trained on the picture embedding.</source>
        <translation>За топлинна карта е нужен модел, обучен с ембединга на снимките.</translation>
    </message>
    <message>
        <source>A panel column needs a column with the expert&apos;s name. Choose it.</source>
        <translation>За колона с комисия е нужна колона с името на експерта. Изберете я.</translation>
    </message>
    <message>
        <source>A personal report covers all attributes, and cannot be combined with another kind.</source>
        <translation>Личният отчет обхваща всички показатели и не може да се съчетава с друг вид отчет.</translation>
    </message>
    <message>
        <source>A private key needs its certificate.</source>
        <translation>За частния ключ е нужен и сертификатът му.</translation>
    </message>
    <message>
        <source>A qualification must last between 1 and {limit} days.</source>
        <translation>Срокът на квалификацията трябва да е между 1 и {limit} дни.</translation>
    </message>
    <message>
        <source>A saturated spectrum</source>
        <translation>Наситен спектър</translation>
    </message>
    <message>
        <source>A smooth, possibly curved fit of the score or rank. Strong on spectra.</source>
        <translation>Гладка, при нужда нелинейна апроксимация на бала или ранга. Много добра за спектри.</translation>
    </message>
    <message>
        <source>A spectrum needs numeric features whose names differ only in a number.</source>
        <translation>За спектър са нужни числови признаци, чиито имена се различават само по число.</translation>
    </message>
    <message>
        <source>A spectrum shifted along its axis</source>
        <translation>Спектър, изместен по оста си</translation>
    </message>
    <message>
        <source>A tie goes to the tied grade that is listed last on the scale.</source>
        <translation>При равенство се избира този от равните класове, който е последен в скалата.</translation>
    </message>
    <message>
        <source>A tie goes to the worst of the tied grades.</source>
        <translation>При равенство се избира най-лошият от равните класове.</translation>
    </message>
    <message>
        <source>A varied set needs the picture embedding. Embed the pictures first.</source>
        <translation>За разнообразен набор е нужен ембединг на снимките. Първо изчислете ембедингите.</translation>
    </message>
    <message>
        <source>A video file or the simulated camera does not show the objects on this sorter.</source>
        <translation>Видеофайл или симулираната камера не показват обектите на този сортировач.</translation>
    </message>
    <message>
        <source>A video file stands in for the camera.</source>
        <translation>Вместо камера се използва видеофайл.</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>ANOVA</translation>
    </message>
    <message>
        <source>Above the 99% limit</source>
        <translation>Над 99% граница</translation>
    </message>
    <message>
        <source>Absorbance</source>
        <translation>Абсорбция</translation>
    </message>
    <message>
        <source>Absorbance needs reflectance or transmittance above zero, but many values are zero or negative. Put this step first, or remove it if the spectra are absorbances already.</source>
        <translation>За абсорбция е нужно отражение или пропускане над нула, а много стойности са нулеви или отрицателни. Поставете тази стъпка първа или я премахнете, ако спектрите вече са в абсорбция.</translation>
    </message>
    <message>
        <source>Add --split-objects to grade each object, or --no-split-objects for the whole photo.</source>
        <translation>Добавете --split-objects за оценка на всеки обект или --no-split-objects за цялата снимка.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавяне на стъпка</translation>
    </message>
    <message>
        <source>Add the pretrained embedding</source>
        <translation>Добавяне на предварително обучен ембединг</translation>
    </message>
    <message>
        <source>Adjust the mask</source>
        <translation>Настройка на маската</translation>
    </message>
    <message>
        <source>After ISO 11132, on blind scores of all trials.</source>
        <translation>Съгласно ISO 11132, по слепите балове от всички опити.</translation>
    </message>
    <message>
        <source>Agreement (correlation)</source>
        <translation>Съгласуваност (корелация)</translation>
    </message>
    <message>
        <source>Aligned the spectra ({source_range}) to the project&apos;s axis ({target_range}).</source>
        <translation>Спектрите ({source_range}) са приведени към оста на проекта ({target_range}).</translation>
    </message>
    <message numerus="yes">
        <source>Aligned {n} spectra to the axis of {file}.</source>
        <translation>
            <numerusform>{n} спектър е приведен към оста на {file}.</numerusform>
            <numerusform>{n} спектъра са приведени към оста на {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>All appraisers against the reference</source>
        <translation>Всички оценители спрямо еталона</translation>
    </message>
    <message>
        <source>All experts</source>
        <translation>Всички експерти</translation>
    </message>
    <message>
        <source>All links expire, including the printed ones.</source>
        <translation>Всички линкове изтичат, включително отпечатаните.</translation>
    </message>
    <message>
        <source>All panels</source>
        <translation>Всички комисии</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Всички кръгове</translation>
    </message>
    <message>
        <source>All rounds, dates and experts</source>
        <translation>Всички кръгове, дати и експерти</translation>
    </message>
    <message>
        <source>All spectra in training are within the 99% limits.</source>
        <translation>Всички обучаващи спектри са в 99% граници.</translation>
    </message>
    <message>
        <source>All trials count. Fleiss&apos;s kappa and Kendall&apos;s W take each as a rating; the others pair different experts trial by trial.</source>
        <translation>Отчитат се всички опити. За капа на Флайс и W на Кендал всеки опит е отделна оценка; останалите сдвояват различни експерти опит по опит.</translation>
    </message>
    <message>
        <source>All your answers are saved. Thank you.</source>
        <translation>Всичките ви отговори са запазени. Благодарим ви.</translation>
    </message>
    <message>
        <source>Allowed for all answers</source>
        <translation>Разрешено за всички отговори</translation>
    </message>
    <message>
        <source>Already imported</source>
        <translation>Вече импортирани</translation>
    </message>
    <message>
        <source>An adaptive round has no hidden servings.</source>
        <translation>В адаптивен кръг няма скрити поднасяния.</translation>
    </message>
    <message>
        <source>An adaptive round has one trial, and cannot be practice or a test.</source>
        <translation>Адаптивният кръг има един опит и не може да е тренировка или тест.</translation>
    </message>
    <message>
        <source>An ellipse is a sample&apos;s 95% confidence region over the experts; it needs three of them.</source>
        <translation>Елипсата е 95% доверителна област на пробата по експертите; нужни са поне трима.</translation>
    </message>
    <message>
        <source>An expert without replicates has no F or MSE.</source>
        <translation>Експерт без повторения няма F и MSE.</translation>
    </message>
    <message>
        <source>An intensity: no best end</source>
        <translation>Интензивност: без най-добър край</translation>
    </message>
    <message>
        <source>Analysing the scores</source>
        <translation>Анализ на баловете</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Analysis of variance</source>
        <translation>Дисперсионен анализ</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Опорни точки</translation>
    </message>
    <message>
        <source>Anchors, such as 0 = none; 10 = very strong</source>
        <translation>Опорни точки, напр. 0 = липсва; 10 = много силно</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Отговор</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Отговори</translation>
    </message>
    <message>
        <source>Answers cannot be saved at the moment. Tell the panel leader.</source>
        <translation>В момента отговорите не могат да се запазят. Уведомете ръководителя на комисията.</translation>
    </message>
    <message>
        <source>Answer||noun</source>
        <translation>Отговор</translation>
    </message>
    <message>
        <source>Apple spectra (simulated)</source>
        <translation>Спектри на ябълки (симулация)</translation>
    </message>
    <message>
        <source>Apply and measure again</source>
        <translation>Прилагане и ново измерване</translation>
    </message>
    <message>
        <source>Appraisers</source>
        <translation>Оценители</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Утвърдил</translation>
    </message>
    <message>
        <source>Assessor performance</source>
        <translation>Резултатност на оценителите</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>На случаен принцип</translation>
    </message>
    <message>
        <source>Averages adjacent channels.</source>
        <translation>Осреднява съседни канали.</translation>
    </message>
    <message>
        <source>A||agreement</source>
        <translation>С</translation>
    </message>
    <message>
        <source>Back (Alt+←)</source>
        <translation>Назад (Alt+←)</translation>
    </message>
    <message>
        <source>Back to rounds</source>
        <translation>Към кръговете</translation>
    </message>
    <message>
        <source>Bands: {names}</source>
        <translation>Ивици: {names}</translation>
    </message>
    <message>
        <source>Beyond limits</source>
        <translation>Извън границите</translation>
    </message>
    <message>
        <source>Binning</source>
        <translation>Групиране на канали</translation>
    </message>
    <message>
        <source>Blind code</source>
        <translation>Сляп код</translation>
    </message>
    <message>
        <source>Blind vote</source>
        <translation>Сляп глас</translation>
    </message>
    <message>
        <source>Blue stripes mark the chosen bands.</source>
        <translation>Избраните ивици са отбелязани в синьо.</translation>
    </message>
    <message>
        <source>Booths</source>
        <translation>Кабини</translation>
    </message>
    <message>
        <source>Booths are open…</source>
        <translation>Кабините са отворени…</translation>
    </message>
    <message>
        <source>Booth||connection state</source>
        <translation>Кабина</translation>
    </message>
    <message>
        <source>Calibrating the camera</source>
        <translation>Калибриране на камерата</translation>
    </message>
    <message>
        <source>Calibration (RMSEC)</source>
        <translation>Калибриране (RMSEC)</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Camera {number}</source>
        <translation>Камера {number}</translation>
    </message>
    <message>
        <source>Camera {number} cannot be opened. Check its cable and your permission to use it, and close any program that holds it.</source>
        <translation>Камера {number} не може да се отвори. Проверете кабела и правата си за достъп и затворете програмите, които я използват.</translation>
    </message>
    <message>
        <source>Cannot listen on {host}, port {port}: {reason}.</source>
        <translation>Не могат да се приемат връзки на {host}, порт {port}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write {file}. Nothing was changed.</source>
        <translation>Файлът {file} не може да се запише. Нищо не е променено.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Сертификат</translation>
    </message>
    <message>
        <source>Certificate fingerprint (SHA-256): {fingerprint}</source>
        <translation>Отпечатък на сертификата (SHA-256): {fingerprint}</translation>
    </message>
    <message>
        <source>Change the preprocessing</source>
        <translation>Промяна на предобработката</translation>
    </message>
    <message>
        <source>Change the vote of {expert} to {vote}.</source>
        <translation>Промяна на гласа на {expert} на {vote}.</translation>
    </message>
    <message>
        <source>Check for a mistyped expert, as these scored only one sample: {names}.</source>
        <translation>Проверете за сгрешено име на експерт, защото тези са оценили само една проба: {names}.</translation>
    </message>
    <message>
        <source>Check for a mistyped sample, as only one expert scored: {names}.</source>
        <translation>Проверете за сгрешено име на проба, защото само един експерт е оценил: {names}.</translation>
    </message>
    <message>
        <source>Check the reference value and the measurement of {ids}: the error is gross. The other samples have an RMSE of {rmse}.</source>
        <translation>Проверете еталонната стойност и измерването на {ids}: грешката е груба. За другите проби RMSE е {rmse}.</translation>
    </message>
    <message>
        <source>Choose a folder of spectra…</source>
        <translation>Избор на папка със спектри…</translation>
    </message>
    <message>
        <source>Choose only one of: {names}.</source>
        <translation>Изберете само едно от: {names}.</translation>
    </message>
    <message>
        <source>Choose the preprocessing of spectra</source>
        <translation>Избор на предобработка на спектрите</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Избор…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Изчистване</translation>
    </message>
    <message>
        <source>Click or drag to select, with Shift to add.</source>
        <translation>Щракнете или плъзнете за избор; с Shift добавяте към избраното.</translation>
    </message>
    <message>
        <source>Click the line, or use ←, →, Page Up and Page Down.</source>
        <translation>Щракнете върху линията или използвайте ←, →, Page Up и Page Down.</translation>
    </message>
    <message>
        <source>Close the booths</source>
        <translation>Затваряне на кабините</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Коефициент</translation>
    </message>
    <message>
        <source>Coefficients and VIP</source>
        <translation>Коефициенти и VIP</translation>
    </message>
    <message>
        <source>Cohen&apos;s</source>
        <translation>На Коен</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, quadratic weights</source>
        <translation>Капа на Коен, квадратични тегла</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, unweighted</source>
        <translation>Капа на Коен, без тегла</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвят</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Компоненти</translation>
    </message>
    <message>
        <source>Components (0 finds the best)</source>
        <translation>Компоненти (0 – автоматично)</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Потвърждаване</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Потвърждаване (Enter)</translation>
    </message>
    <message>
        <source>Connect one to see the grade of whatever is put under it.</source>
        <translation>Свържете камера, за да виждате класа на това, което се поставя под нея.</translation>
    </message>
    <message>
        <source>Connecting the camera</source>
        <translation>Свързване с камерата</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Свързване…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продължаване</translation>
    </message>
    <message>
        <source>Continue (Enter)</source>
        <translation>Продължаване (Enter)</translation>
    </message>
    <message>
        <source>Control limits</source>
        <translation>Контролни граници</translation>
    </message>
    <message>
        <source>Converts reflectance or transmittance R to log(1/R).</source>
        <translation>Преобразува отражението или пропускането R в log(1/R).</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копиране на линка</translation>
    </message>
    <message>
        <source>Correct: {reference}.</source>
        <translation>Вярно: {reference}.</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>С корекция</translation>
    </message>
    <message>
        <source>Corrected for another instrument from {count} standards: slope {slope}, bias {bias}. Their RMSE was {before}; the standard error is now {after}.</source>
        <translation>Коригиран за друг уред по {count} стандартни проби: наклон {slope}, изместване {bias}. RMSE за тях беше {before}; сега стандартната грешка е {after}.</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Корелация</translation>
    </message>
    <message>
        <source>Covers the sampling of the objects, not the model&apos;s mistakes.</source>
        <translation>Отчита извадковата грешка при обектите, но не и грешките на модела.</translation>
    </message>
    <message>
        <source>Cross-validation (RMSECV)</source>
        <translation>Крос-валидация (RMSECV)</translation>
    </message>
    <message>
        <source>Cup labels</source>
        <translation>Етикети за чаши</translation>
    </message>
    <message>
        <source>Cup labels…</source>
        <translation>Етикети за чаши…</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>Производна</translation>
    </message>
    <message>
        <source>Derivative {number} ({window} points, order {order})</source>
        <translation>Производна {number} ({window} точки, степен {order})</translation>
    </message>
    <message>
        <source>Descriptive</source>
        <translation>Описателен</translation>
    </message>
    <message>
        <source>Descriptive analysis</source>
        <translation>Описателен анализ</translation>
    </message>
    <message>
        <source>Detrending</source>
        <translation>Премахване на тренда</translation>
    </message>
    <message>
        <source>Diagnostic</source>
        <translation>Диагностика</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Диагностика</translation>
    </message>
    <message>
        <source>Diagnostics need at least {count} different spectra.</source>
        <translation>За диагностика са нужни поне {count} различни спектъра.</translation>
    </message>
    <message>
        <source>Diameter of the disc</source>
        <translation>Диаметър на диска</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>Несъгласие</translation>
    </message>
    <message>
        <source>Discriminates</source>
        <translation>Различава</translation>
    </message>
    <message>
        <source>Discrimination (F)</source>
        <translation>Различаваща способност (F)</translation>
    </message>
    <message>
        <source>Discrimination: the samples against the replicates.</source>
        <translation>Различаваща способност: пробите спрямо повторенията.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Изтегляне</translation>
    </message>
    <message>
        <source>Downloading {name}</source>
        <translation>Изтегляне на {name}</translation>
    </message>
    <message>
        <source>Drawing the spectra</source>
        <translation>Изчертаване на спектрите</translation>
    </message>
    <message>
        <source>D||discrimination</source>
        <translation>Р</translation>
    </message>
    <message>
        <source>EMSC</source>
        <translation>EMSC</translation>
    </message>
    <message>
        <source>Each appraiser against the reference</source>
        <translation>Всеки оценител спрямо еталона</translation>
    </message>
    <message>
        <source>Each channel</source>
        <translation>Всеки канал</translation>
    </message>
    <message>
        <source>Each expert gets a link and a QR code, and grades in the browser of any tablet or phone.</source>
        <translation>Всеки експерт получава линк и QR код и оценява в браузъра на произволен таблет или телефон.</translation>
    </message>
    <message>
        <source>Each expert scored each sample once, so repeatability, the experts&apos; F and the interaction cannot be tested. Add a replicate to get them.</source>
        <translation>Всеки експерт е оценил всяка проба веднъж, затова повторяемостта, F на експертите и взаимодействието не могат да се тестват. За тях добавете повторение.</translation>
    </message>
    <message>
        <source>Each expert, as medians over the attributes</source>
        <translation>Всеки експерт, с медиани по показателите</translation>
    </message>
    <message>
        <source>Each line is one expert&apos;s mean scores, in the panel&apos;s order. Bars are ±1 SD of the replicates.</source>
        <translation>Всяка линия показва средните балове на един експерт в подредбата на комисията. Отсечките са ±1 SD на повторенията.</translation>
    </message>
    <message>
        <source>Each pair of experts: {statistic}</source>
        <translation>Всяка двойка експерти: {statistic}</translation>
    </message>
    <message>
        <source>Each picture shows many objects, but is one sample unless imported as a tray.</source>
        <translation>На всяка снимка има много обекти, но тя е една проба, освен ако не се импортира като тава.</translation>
    </message>
    <message>
        <source>Each point is a sample. On the line, both panels give the same mean.</source>
        <translation>Всяка точка е проба. Върху линията двете комисии дават еднаква средна стойност.</translation>
    </message>
    <message>
        <source>Each row needs a sample, an expert and a column of scores.</source>
        <translation>Всеки ред трябва да има проба, експерт и колона с балове.</translation>
    </message>
    <message>
        <source>Edges cut a score into grades, but no column is a score.</source>
        <translation>Границите разделят бала на класове, но нито една колона не е бал.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Ефект</translation>
    </message>
    <message>
        <source>Embed the pictures</source>
        <translation>Изчисляване на ембединги</translation>
    </message>
    <message>
        <source>Embed the pictures first.</source>
        <translation>Първо изчислете ембедингите на снимките.</translation>
    </message>
    <message numerus="yes">
        <source>Embedded {n} pictures.</source>
        <translation>
            <numerusform>Изчислен е ембедингът на {n} снимка.</numerusform>
            <numerusform>Изчислени са ембедингите на {n} снимки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Embedding the pictures</source>
        <translation>Изчисляване на ембедингите</translation>
    </message>
    <message>
        <source>Error against components</source>
        <translation>Грешка според броя компоненти</translation>
    </message>
    <message>
        <source>Evens out {percent}% of shading.</source>
        <translation>Изравнява {percent}% засенчване.</translation>
    </message>
    <message numerus="yes">
        <source>Every expert stays within their control limits over {n} rounds.</source>
        <translation>
            <numerusform>Всички експерти са в контролните си граници в {n} кръг.</numerusform>
            <numerusform>Всички експерти са в контролните си граници в {n} кръга.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every graded sample is excluded, so nothing is left to train on.</source>
        <translation>Всички оценени проби са изключени и не остават данни за обучение.</translation>
    </message>
    <message>
        <source>Every picture is embedded already.</source>
        <translation>Всички снимки вече имат ембединг.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Изключване</translation>
    </message>
    <message numerus="yes">
        <source>Exclude {n} samples</source>
        <translation>
            <numerusform>Изключване на {n} проба</numerusform>
            <numerusform>Изключване на {n} проби</numerusform>
        </translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Изключена</translation>
    </message>
    <message>
        <source>Excluded from training</source>
        <translation>Изключена от обучението</translation>
    </message>
    <message numerus="yes">
        <source>Excluded {n} samples from training.</source>
        <translation>
            <numerusform>От обучението е изключена {n} проба.</numerusform>
            <numerusform>От обучението са изключени {n} проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>Expert {number}</source>
        <translation>Експерт {number}</translation>
    </message>
    <message>
        <source>Experts are compared with the reference, or else with the others. The centre is the expert&apos;s own mean in their steady rounds. A steady expert passes a limit about 3 times in 1,000.</source>
        <translation>Експертите се сравняват с еталона, а ако няма такъв – с останалите. Централната линия е средното на самия експерт в стабилните му кръгове. Стабилен експерт излиза извън границите около 3 пъти на 1000.</translation>
    </message>
    <message>
        <source>Experts cannot be judged here: that takes three of them, and replicates or samples that differ.</source>
        <translation>Тук експертите не могат да се оценят: нужни са поне трима, както и повторения или различаващи се проби.</translation>
    </message>
    <message>
        <source>Experts: {names}</source>
        <translation>Експерти: {names}</translation>
    </message>
    <message>
        <source>Expired on {date}</source>
        <translation>Изтекла на {date}</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Експозиция</translation>
    </message>
    <message>
        <source>Exposure and white balance are locked.</source>
        <translation>Експозицията и балансът на бялото са заключени.</translation>
    </message>
    <message>
        <source>Exposure is locked; this camera cannot lock its white balance.</source>
        <translation>Експозицията е заключена; тази камера не може да заключи баланса на бялото.</translation>
    </message>
    <message>
        <source>Extended MSC: also removes a curved baseline.</source>
        <translation>Разширена MSC: премахва и нелинейна базова линия.</translation>
    </message>
    <message>
        <source>F disagreement</source>
        <translation>F несъгласие</translation>
    </message>
    <message>
        <source>F expert</source>
        <translation>F експерт</translation>
    </message>
    <message>
        <source>F interaction</source>
        <translation>F взаимодействие</translation>
    </message>
    <message>
        <source>F sample</source>
        <translation>F проба</translation>
    </message>
    <message>
        <source>F scaling</source>
        <translation>F мащабиране</translation>
    </message>
    <message>
        <source>F, panel {name}</source>
        <translation>F, комисия {name}</translation>
    </message>
    <message numerus="yes">
        <source>Fail: {n} of {total} appraisers are beyond the marginal values: {names}.</source>
        <translation>
            <numerusform>Не отговаря: {n} от {total} оценители е извън граничните стойности: {names}.</numerusform>
            <numerusform>Не отговаря: {n} от {total} оценители са извън граничните стойности: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Обратна връзка</translation>
    </message>
    <message>
        <source>Feedback on {code}</source>
        <translation>Обратна връзка за {code}</translation>
    </message>
    <message>
        <source>Fill the view with a white card.</source>
        <translation>Запълнете кадъра с бяла карта.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Констатация</translation>
    </message>
    <message>
        <source>Finding the objects</source>
        <translation>Откриване на обектите</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Констатации</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Първи ден</translation>
    </message>
    <message>
        <source>First derivative</source>
        <translation>Първа производна</translation>
    </message>
    <message>
        <source>First panel</source>
        <translation>Първа комисия</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>Плоско поле</translation>
    </message>
    <message>
        <source>Fleiss&apos;s</source>
        <translation>На Флайс</translation>
    </message>
    <message>
        <source>For tablets and phones, choose the network that they are on.</source>
        <translation>За таблети и телефони изберете мрежата, към която са свързани.</translation>
    </message>
    <message>
        <source>For varied pictures</source>
        <translation>За разнообразни снимки</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} objects.</source>
        <translation>
            <numerusform>Открит е {n} обект.</numerusform>
            <numerusform>Открити са {n} обекта.</numerusform>
        </translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>From a PCA of the raw spectra. Dashed: the 99% limits. Solid: beyond these, the model withholds.</source>
        <translation>По PCA на необработените спектри. Пунктир: 99% граници. Плътна линия: отвъд нея моделът задържа пробите.</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>От началото</translation>
    </message>
    <message>
        <source>From {date}</source>
        <translation>От {date}</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерия</translation>
    </message>
    <message>
        <source>Getting the backbone</source>
        <translation>Зареждане на базовата мрежа</translation>
    </message>
    <message>
        <source>Go to the camera</source>
        <translation>Към камерата</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>Връщане назад</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Добро</translation>
    </message>
    <message>
        <source>Good from 0.75 and poor below 0.40; for alpha, 0.80 and 0.667; for an ICC, 0.75 and 0.50.</source>
        <translation>Добро от 0.75 и слабо под 0.40; за алфа – 0.80 и 0.667; за ICC – 0.75 и 0.50.</translation>
    </message>
    <message>
        <source>Grade each object</source>
        <translation>Оценка на всеки обект</translation>
    </message>
    <message>
        <source>Grades: {names}</source>
        <translation>Класове: {names}</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Оценяване…</translation>
    </message>
    <message>
        <source>Guide values, acceptable / marginal: effectiveness at least {effectiveness}; misses at most {misses}; false alarms at most {false_alarms}.</source>
        <translation>Критерии, приемливо / гранично: ефективност поне {effectiveness}; пропуски до {misses}; фалшиви аларми до {false_alarms}.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Заглавна част</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Топлинна карта</translation>
    </message>
    <message>
        <source>High in</source>
        <translation>Високо по</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Име на хост</translation>
    </message>
    <message>
        <source>Hotelling&apos;s T²</source>
        <translation>T² на Хотелинг</translation>
    </message>
    <message>
        <source>Hotelling&apos;s T² against Q residuals</source>
        <translation>T² на Хотелинг спрямо Q-остатъците</translation>
    </message>
    <message>
        <source>Ids were joined without their scan number, as {scan} with {sample}.</source>
        <translation>ID са обединени без номера на сканирането, например {scan} с {sample}.</translation>
    </message>
    <message>
        <source>If you continue here, the other device stops.</source>
        <translation>Ако продължите тук, работата на другото устройство ще спре.</translation>
    </message>
    <message>
        <source>Import a folder of &amp;spectra…</source>
        <translation>Импорт на папка със спект&amp;ри…</translation>
    </message>
    <message>
        <source>Import a folder of spectra</source>
        <translation>Импорт на папка със спектри</translation>
    </message>
    <message>
        <source>Import a folder of spectra…</source>
        <translation>Импорт на папка със спектри…</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импортирани</translation>
    </message>
    <message>
        <source>In the certificate&apos;s file</source>
        <translation>Във файла на сертификата</translation>
    </message>
    <message>
        <source>In “{step}”, the derivative cannot exceed the polynomial order.</source>
        <translation>В „{step}“ редът на производната не може да надвишава степента на полинома.</translation>
    </message>
    <message>
        <source>In “{step}”, the polynomial order can be at most {limit}.</source>
        <translation>В „{step}“ степента на полинома може да е най-много {limit}.</translation>
    </message>
    <message>
        <source>In “{step}”, the polynomial order must be less than the window.</source>
        <translation>В „{step}“ степента на полинома трябва да е по-малка от прозореца.</translation>
    </message>
    <message>
        <source>In “{step}”, the window must be an odd number from 3 to {limit}.</source>
        <translation>В „{step}“ прозорецът трябва да е нечетно число от 3 до {limit}.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Включване</translation>
    </message>
    <message numerus="yes">
        <source>Include {n} samples</source>
        <translation>
            <numerusform>Включване на {n} проба</numerusform>
            <numerusform>Включване на {n} проби</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included {n} samples again.</source>
        <translation>
            <numerusform>Отново е включена {n} проба.</numerusform>
            <numerusform>Отново са включени {n} проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Инспекция</translation>
    </message>
    <message>
        <source>Intensity from {low} to {high}</source>
        <translation>Интензивност от {low} до {high}</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Взаимодействие</translation>
    </message>
    <message>
        <source>It is downloaded once, from Hugging Face. Your pictures stay on this computer.</source>
        <translation>Изтегля се еднократно от Hugging Face. Снимките ви остават на този компютър.</translation>
    </message>
    <message>
        <source>It may be incomplete, revoked or expired. Ask the panel leader for a new one.</source>
        <translation>Може да е непълен, анулиран или изтекъл. Поискайте нов от ръководителя на комисията.</translation>
    </message>
    <message>
        <source>It usually grades better, and takes 0.1 to 0.2 s a picture.</source>
        <translation>Обикновено оценява по-добре и отнема от 0.1 до 0.2 s на снимка.</translation>
    </message>
    <message>
        <source>Its settings are: {names}.</source>
        <translation>Настройките му са: {names}.</translation>
    </message>
    <message>
        <source>Its spectrum is unlike the other standards.</source>
        <translation>Спектърът ѝ се различава от тези на другите стандартни проби.</translation>
    </message>
    <message>
        <source>Its votes enter no consensus.</source>
        <translation>Гласовете от него не участват в консенсуса.</translation>
    </message>
    <message>
        <source>Keep the selected samples out of training. They stay in the project.</source>
        <translation>Изключва избраните проби от обучението. Те остават в проекта.</translation>
    </message>
    <message>
        <source>Keep this page open: more samples may follow.</source>
        <translation>Не затваряйте страницата: може да има още проби.</translation>
    </message>
    <message>
        <source>Keeps a part of the axis.</source>
        <translation>Запазва част от оста.</translation>
    </message>
    <message>
        <source>Kendall</source>
        <translation>Кендал</translation>
    </message>
    <message>
        <source>Kendall&apos;s tau</source>
        <translation>Тау на Кендал</translation>
    </message>
    <message>
        <source>Kept as notes, and not learned from: {names}.</source>
        <translation>Запазени като бележки, без да участват в обучението: {names}.</translation>
    </message>
    <message>
        <source>Kernel ridge regression</source>
        <translation>Ядрена гребенова регресия</translation>
    </message>
    <message>
        <source>Language and keys</source>
        <translation>Език и клавиши</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Последен ден</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>По-късно</translation>
    </message>
    <message>
        <source>Lay a 24-patch colour chart on the card.</source>
        <translation>Поставете върху картата цветова мишена с 24 полета.</translation>
    </message>
    <message>
        <source>Lay a disc of this diameter on the card.</source>
        <translation>Поставете върху картата диск с този диаметър.</translation>
    </message>
    <message>
        <source>Least-squares means. Samples that share no letter differ at 5% by the Tukey-Kramer test.</source>
        <translation>Средни по метода на най-малките квадрати. Пробите без обща буква се различават при ниво 5% по теста на Тюки–Крамер.</translation>
    </message>
    <message>
        <source>Leave out shadows</source>
        <translation>Без сенките</translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} files that hold no spectrum: {names}.</source>
        <translation>
            <numerusform>Пропуснат е {n} файл без спектър: {names}.</numerusform>
            <numerusform>Пропуснати са {n} файла без спектър: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ниво</translation>
    </message>
    <message>
        <source>Line scale</source>
        <translation>Линейна скала</translation>
    </message>
    <message>
        <source>Line scale on the ballot</source>
        <translation>Линейна скала в оценъчния лист</translation>
    </message>
    <message>
        <source>List each channel</source>
        <translation>Показване на всеки канал</translation>
    </message>
    <message>
        <source>List the channels of a spectrum, to ban or force in some of them</source>
        <translation>Показва каналите на спектъра, за да забраните или включите някои от тях</translation>
    </message>
    <message>
        <source>Live booths: {round}</source>
        <translation>Онлайн кабини: {round}</translation>
    </message>
    <message>
        <source>Live booths…</source>
        <translation>Онлайн кабини…</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Изглед на живо</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Факторно тегло</translation>
    </message>
    <message>
        <source>Loading the picture…</source>
        <translation>Зареждане на снимката…</translation>
    </message>
    <message>
        <source>Lock exposure and white balance again</source>
        <translation>Ново заключване на експозицията и баланса на бялото</translation>
    </message>
    <message>
        <source>Low in</source>
        <translation>Ниско по</translation>
    </message>
    <message>
        <source>Low sugar</source>
        <translation>С ниска захарност</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Долна граница</translation>
    </message>
    <message>
        <source>MSC</source>
        <translation>MSC</translation>
    </message>
    <message numerus="yes">
        <source>Marginal: {n} of {total} appraisers fall short of the acceptable values: {names}.</source>
        <translation>
            <numerusform>Гранично: {n} от {total} оценители не достига приемливите стойности: {names}.</numerusform>
            <numerusform>Гранично: {n} от {total} оценители не достигат приемливите стойности: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark a point on the line.</source>
        <translation>Отбележете точка върху линията.</translation>
    </message>
    <message>
        <source>Matched: all appraisers give the reference grade in every trial.</source>
        <translation>Съвпадение: всички оценители дават еталонния клас във всеки опит.</translation>
    </message>
    <message>
        <source>Matched: all appraisers give the same grade in every trial.</source>
        <translation>Съвпадение: всички оценители дават един и същ клас във всеки опит.</translation>
    </message>
    <message>
        <source>Matched: the appraiser gives the reference grade in every trial.</source>
        <translation>Съвпадение: оценителят дава еталонния клас във всеки опит.</translation>
    </message>
    <message>
        <source>Matched: the appraiser gives the same grade in every trial.</source>
        <translation>Съвпадение: оценителят дава един и същ клас във всеки опит.</translation>
    </message>
    <message>
        <source>Max blur, %</source>
        <translation>Макс. размазване, %</translation>
    </message>
    <message>
        <source>Max frame age, ms</source>
        <translation>Макс. давност на кадъра, ms</translation>
    </message>
    <message>
        <source>Mean absolute deviation, points</source>
        <translation>Средно абсолютно отклонение, точки</translation>
    </message>
    <message>
        <source>Mean deviation, points</source>
        <translation>Средно отклонение, точки</translation>
    </message>
    <message>
        <source>Mean error ΔE {error}.</source>
        <translation>Средна грешка ΔE {error}.</translation>
    </message>
    <message>
        <source>Mean range of repeats, points</source>
        <translation>Среден размах на повторенията, точки</translation>
    </message>
    <message>
        <source>Mean square</source>
        <translation>Среден квадрат</translation>
    </message>
    <message>
        <source>Means from {low} at the centre to {high} at the rim.</source>
        <translation>Средни от {low} в центъра до {high} по периферията.</translation>
    </message>
    <message>
        <source>Means with 95% intervals</source>
        <translation>Средни с 95% интервали</translation>
    </message>
    <message>
        <source>Misjudged parts</source>
        <translation>Грешно оценени образци</translation>
    </message>
    <message>
        <source>Misjudged samples: {attribute}</source>
        <translation>Грешно оценени проби: {attribute}</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Смесен</translation>
    </message>
    <message>
        <source>Mixed assessor model</source>
        <translation>Смесен модел на оценителите</translation>
    </message>
    <message>
        <source>More than {limit} samples get no letters.</source>
        <translation>При повече от {limit} проби не се дават букви.</translation>
    </message>
    <message>
        <source>Most similar graded pictures</source>
        <translation>Най-сходни оценени снимки</translation>
    </message>
    <message>
        <source>Move the edges of the total {name} under Scale.</source>
        <translation>Преместете границите на общия бал {name} в „Скала“.</translation>
    </message>
    <message>
        <source>Multiplicative scatter correction: fits offset and gain to the mean spectrum.</source>
        <translation>Мултипликативна корекция на разсейването: напасва отместването и усилването към средния спектър.</translation>
    </message>
    <message>
        <source>Name a folder of pictures and a project, or add --features or --embed.</source>
        <translation>Посочете папка със снимки и проект или добавете --features или --embed.</translation>
    </message>
    <message>
        <source>Name at least one feature.</source>
        <translation>Посочете поне един признак.</translation>
    </message>
    <message>
        <source>Name the folder of pictures to import.</source>
        <translation>Посочете папката със снимки за импорт.</translation>
    </message>
    <message>
        <source>Nearly identical pictures occur across the groups, so the figures may be optimistic.</source>
        <translation>В различни групи има почти еднакви снимки, затова резултатите може да са оптимистични.</translation>
    </message>
    <message>
        <source>Neither: they are intensities</source>
        <translation>Нито едните: това са интензивности</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Мрежа</translation>
    </message>
    <message>
        <source>New experts: {names}.</source>
        <translation>Нови експерти: {names}.</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>Нов линк</translation>
    </message>
    <message>
        <source>Next (Alt+→)</source>
        <translation>Напред (Alt+→)</translation>
    </message>
    <message>
        <source>Next apple</source>
        <translation>Следваща ябълка</translation>
    </message>
    <message>
        <source>No camera is connected</source>
        <translation>Няма свързана камера</translation>
    </message>
    <message>
        <source>No camera is connected. Choose one, and press Connect.</source>
        <translation>Няма свързана камера. Изберете камера и натиснете „Свързване“.</translation>
    </message>
    <message>
        <source>No colour chart was found. Lay the 24-patch chart on the white card, wholly in view.</source>
        <translation>Не е открита цветова мишена. Поставете мишената с 24 полета върху бялата карта, изцяло в кадър.</translation>
    </message>
    <message>
        <source>No column of {file} holds the names of these pictures.</source>
        <translation>Нито една колона на {file} не съдържа имената на тези снимки.</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Няма връзка. Нов опит…</translation>
    </message>
    <message>
        <source>No descriptive analysis yet</source>
        <translation>Още няма описателен анализ</translation>
    </message>
    <message>
        <source>No disc was found. Lay one that contrasts with the background, wholly in view.</source>
        <translation>Не е открит диск. Поставете контрастен спрямо фона диск, изцяло в кадър.</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Без констатация</translation>
    </message>
    <message>
        <source>No practice answers and no completed qualification test match this request.</source>
        <translation>Няма тренировъчни отговори или завършен квалификационен тест по тази заявка.</translation>
    </message>
    <message>
        <source>No preprocessing</source>
        <translation>Без предобработка</translation>
    </message>
    <message>
        <source>No rinse</source>
        <translation>Без изплакване</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Няма балове</translation>
    </message>
    <message>
        <source>No trend yet</source>
        <translation>Още няма тенденция</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Без заключение</translation>
    </message>
    <message>
        <source>No verdict: nobody fails so far, but each appraiser must judge both good and bad parts.</source>
        <translation>Без заключение: засега никой не нарушава критериите, но всеки оценител трябва да оцени и годни, и негодни образци.</translation>
    </message>
    <message>
        <source>No votes lie in this scope. {scope}.</source>
        <translation>В този обхват няма гласове. {scope}.</translation>
    </message>
    <message>
        <source>Nobody needs retraining: no expert is significantly worse than the rest of the panel.</source>
        <translation>Никой не се нуждае от дообучение: няма експерт, значимо по-слаб от останалите в комисията.</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Неиздържан</translation>
    </message>
    <message>
        <source>Not passed on {date}</source>
        <translation>Неиздържан тест на {date}</translation>
    </message>
    <message>
        <source>Not passed: {attributes}</source>
        <translation>Неиздържан: {attributes}</translation>
    </message>
    <message>
        <source>Not saved for {code}: {answer}.</source>
        <translation>Не е запазено за {code}: {answer}.</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Без тест</translation>
    </message>
    <message>
        <source>Note on the vote</source>
        <translation>Бележка към гласа</translation>
    </message>
    <message>
        <source>Note on {code}</source>
        <translation>Бележка за {code}</translation>
    </message>
    <message>
        <source>Note saved for {code}.</source>
        <translation>Бележката за {code} е запазена.</translation>
    </message>
    <message>
        <source>Nothing in this scope</source>
        <translation>В този обхват няма нищо</translation>
    </message>
    <message>
        <source>Objects on the tray</source>
        <translation>Обекти в тавата</translation>
    </message>
    <message>
        <source>Of the automatic blend, only its score model could follow. Train again for a new blend.</source>
        <translation>От автоматично съчетаните модели само моделът за балове можа да отрази промяната. Обучете отново за ново съчетание.</translation>
    </message>
    <message>
        <source>On {names}, some samples have no expert in common with the rest, so they cannot be compared and get no letters. Narrow the scope to one panel.</source>
        <translation>По {names} някои проби нямат общ експерт с останалите, затова не могат да се сравнят и не получават букви. Стеснете обхвата до една комисия.</translation>
    </message>
    <message>
        <source>On {name} the samples range from {lowest} to {highest}: {test}.</source>
        <translation>По {name} пробите варират от {lowest} до {highest}: {test}.</translation>
    </message>
    <message>
        <source>On {name}, no expert is significantly worse than the rest of the panel.</source>
        <translation>По {name} няма експерт, значимо по-слаб от останалите в комисията.</translation>
    </message>
    <message>
        <source>One PLS model of the spectrum alone; the run&apos;s own model may average several, or be of another kind.</source>
        <translation>Един PLS модел само по спектъра; моделът на самия експеримент може да осреднява няколко или да е от друг вид.</translation>
    </message>
    <message>
        <source>One grade dominates: “{grade}” has {share} of the votes, so kappa says little.</source>
        <translation>Преобладава един клас: „{grade}“ има {share} от гласовете, затова капа не е показателна.</translation>
    </message>
    <message>
        <source>One sample for each object</source>
        <translation>По една проба за всеки обект</translation>
    </message>
    <message>
        <source>One weighted sum of the features, cut by a threshold between neighbouring grades.</source>
        <translation>Една претеглена сума на признаците, разделена с прагове между съседните класове.</translation>
    </message>
    <message>
        <source>Only a qualification test has a pass mark, which must lie between 0 and 100%.</source>
        <translation>Праг за издържане има само квалификационният тест и той трябва да е между 0 и 100%.</translation>
    </message>
    <message>
        <source>Only samples with a reference are served, and the expert sees it after answering. These votes enter no consensus.</source>
        <translation>Поднасят се само проби с еталон и експертът го вижда, след като отговори. Тези гласове не участват в консенсуса.</translation>
    </message>
    <message>
        <source>Only samples with a reference are served, with no feedback. Reaching the pass mark in an attribute qualifies the expert for it. These votes enter no consensus.</source>
        <translation>Поднасят се само проби с еталон, без обратна връзка. Експерт, достигнал прага за издържане по даден показател, получава квалификация за него. Тези гласове не участват в консенсуса.</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>Отваряне на видео</translation>
    </message>
    <message>
        <source>Open the booth by the link from the panel leader.</source>
        <translation>Отворете кабината с линка от ръководителя на комисията.</translation>
    </message>
    <message>
        <source>Open the booths</source>
        <translation>Отваряне на кабините</translation>
    </message>
    <message>
        <source>Opening the model…</source>
        <translation>Отваряне на модела…</translation>
    </message>
    <message>
        <source>Optional, such as 10; 20; 30</source>
        <translation>По желание, напр. 10; 20; 30</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Степен</translation>
    </message>
    <message>
        <source>Ordinal regression</source>
        <translation>Ординална регресия</translation>
    </message>
    <message>
        <source>Ordinal regression needs ordered grades. Set their order, or choose another classifier.</source>
        <translation>Ординалната регресия изисква подредени класове. Задайте подредбата им или изберете друг класификатор.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Произход</translation>
    </message>
    <message>
        <source>Otherwise, where a sample is served twice, only the last answer can be changed.</source>
        <translation>Иначе, когато проба се поднася два пъти, може да се промени само последният отговор.</translation>
    </message>
    <message>
        <source>Outlines the part of each picture that is measured.</source>
        <translation>Очертава измерваната част от всяка снимка.</translation>
    </message>
    <message>
        <source>Outside rounds</source>
        <translation>Извън кръговете</translation>
    </message>
    <message>
        <source>Overrule a vote</source>
        <translation>Промяна на глас с решение</translation>
    </message>
    <message>
        <source>PC {number} ({share})</source>
        <translation>PC {number} ({share})</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>PCA biplot</source>
        <translation>Биплот на PCA</translation>
    </message>
    <message>
        <source>PCA loadings</source>
        <translation>Факторни тегла (PCA)</translation>
    </message>
    <message>
        <source>PCA of the sample means.</source>
        <translation>PCA на средните на пробите.</translation>
    </message>
    <message>
        <source>PCA of the standardised sample means.</source>
        <translation>PCA на стандартизираните средни на пробите.</translation>
    </message>
    <message>
        <source>PCA scores</source>
        <translation>Факторни стойности (PCA)</translation>
    </message>
    <message>
        <source>PLS</source>
        <translation>PLS</translation>
    </message>
    <message>
        <source>PLS components</source>
        <translation>Компоненти на PLS</translation>
    </message>
    <message numerus="yes">
        <source>PLS has its lowest cross-validated error, {error}, with {n} components.</source>
        <translation>
            <numerusform>PLS има най-малка грешка при крос-валидация ({error}) с {n} компонента.</numerusform>
            <numerusform>PLS има най-малка грешка при крос-валидация ({error}) с {n} компоненти.</numerusform>
        </translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Комисия</translation>
    </message>
    <message>
        <source>Panel against panel</source>
        <translation>Комисия спрямо комисия</translation>
    </message>
    <message>
        <source>Panel {first} against panel {second}</source>
        <translation>Комисия {first} спрямо комисия {second}</translation>
    </message>
    <message>
        <source>Panel {first} separates the samples on {first_count} of {total} attributes, and panel {second} on {second_count}. Their profiles have an RV coefficient of {rv}.</source>
        <translation>Комисия {first} различава пробите по {first_count} от {total} показателя, а комисия {second} – по {second_count}. Коефициентът RV на профилите им е {rv}.</translation>
    </message>
    <message>
        <source>Panels: {names}</source>
        <translation>Комисии: {names}</translation>
    </message>
    <message>
        <source>Partial least squares: regression on scores and ranks, PLS-DA on unordered grades.</source>
        <translation>Частични най-малки квадрати: регресия по балове и рангове, PLS-DA при класове без подредба.</translation>
    </message>
    <message>
        <source>Parts: {parts}; appraisers: {appraisers}; trials: {trials}; blind votes: {votes}</source>
        <translation>Образци: {parts}; оценители: {appraisers}; опити: {trials}; слепи гласове: {votes}</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Праг за издържане</translation>
    </message>
    <message>
        <source>Pass mark, %</source>
        <translation>Праг за издържане, %</translation>
    </message>
    <message>
        <source>Pass: every appraiser meets the acceptable values. With 95% confidence, misses are at most {misses} and false alarms at most {false_alarms}.</source>
        <translation>Отговаря: всички оценители покриват приемливите стойности. При доверителна вероятност 95% пропуските са най-много {misses}, а фалшивите аларми – най-много {false_alarms}.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Издържан</translation>
    </message>
    <message>
        <source>Passed, valid until {date}</source>
        <translation>Издържан, валиден до {date}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Personal report</source>
        <translation>Личен отчет</translation>
    </message>
    <message>
        <source>Personal reports…</source>
        <translation>Лични отчети…</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Снимка</translation>
    </message>
    <message>
        <source>Picture embeddings need ONNX Runtime, which this installation lacks: it has no build for Python 3.15. Use the launcher, an installer or Python 3.14.</source>
        <translation>За ембединги на снимки е нужен ONNX Runtime, който липсва в тази инсталация: той няма версия за Python 3.15. Използвайте стартовия скрипт, инсталатор или Python 3.14.</translation>
    </message>
    <message>
        <source>Picture embeddings need the backbone {name} ({size} MB), which is not on this computer.</source>
        <translation>За ембединги на снимки е нужна базовата мрежа {name} ({size} MB), която липсва на този компютър.</translation>
    </message>
    <message>
        <source>Pictures with the same {names} share a fold in testing.</source>
        <translation>Снимките с еднаква стойност на {names} са в един блок при тестване.</translation>
    </message>
    <message>
        <source>Plain HTTP uses no certificate.</source>
        <translation>Нешифрованият HTTP не използва сертификат.</translation>
    </message>
    <message>
        <source>Plain HTTP, without encryption</source>
        <translation>HTTP без шифроване</translation>
    </message>
    <message>
        <source>Points beyond a limit on the experts&apos; control charts: {count} of {total}. A steady panel would have about {expected}.</source>
        <translation>Точки извън границите в контролните карти на експертите: {count} от {total}. При стабилна комисия биха били около {expected}.</translation>
    </message>
    <message>
        <source>Points or laboratory values for the attribute that the header names.</source>
        <translation>Точки или лабораторни стойности за показателя, посочен в заглавието.</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Слабо</translation>
    </message>
    <message>
        <source>Poor agreement</source>
        <translation>Слаба съгласуваност</translation>
    </message>
    <message>
        <source>Poor discrimination</source>
        <translation>Слаба различаваща способност</translation>
    </message>
    <message>
        <source>Poor repeatability</source>
        <translation>Слаба повторяемост</translation>
    </message>
    <message>
        <source>Port and certificate</source>
        <translation>Порт и сертификат</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Practice and tests need samples with a reference for {name}. None of these has one.</source>
        <translation>За тренировки и тестове са нужни проби с еталон за {name}. Нито една от тези няма.</translation>
    </message>
    <message>
        <source>Practice and tests serve only references, so they take no --references.</source>
        <translation>При тренировки и тестове се поднасят само еталони, затова --references не се приема.</translation>
    </message>
    <message>
        <source>Practice with feedback</source>
        <translation>Тренировка с обратна връзка</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Прогноза</translation>
    </message>
    <message>
        <source>Predicted against reference</source>
        <translation>Прогноза спрямо еталон</translation>
    </message>
    <message>
        <source>Predicted “{grade}”, with a confidence of {confidence}.</source>
        <translation>Прогноза: „{grade}“, с увереност {confidence}.</translation>
    </message>
    <message>
        <source>Predicted “{grade}”. Yellow makes it better.</source>
        <translation>Прогноза: „{grade}“. Жълтото подобрява класа.</translation>
    </message>
    <message>
        <source>Predicted “{grade}”. Yellow makes it worse.</source>
        <translation>Прогноза: „{grade}“. Жълтото влошава класа.</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Изготвил</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>Предобработка</translation>
    </message>
    <message>
        <source>Preprocessing needs a spectrum, and the features include none.</source>
        <translation>За предобработка е нужен спектър, а сред признаците няма такъв.</translation>
    </message>
    <message>
        <source>Preprocessing steps</source>
        <translation>Стъпки на предобработката</translation>
    </message>
    <message>
        <source>Preprocessing: {steps}.</source>
        <translation>Предобработка: {steps}.</translation>
    </message>
    <message>
        <source>Preprocessing…</source>
        <translation>Предобработка…</translation>
    </message>
    <message>
        <source>Preview: {steps}</source>
        <translation>Преглед: {steps}</translation>
    </message>
    <message>
        <source>Printed in the report</source>
        <translation>Отпечатва се в отчета</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Частен ключ</translation>
    </message>
    <message>
        <source>Profile plot</source>
        <translation>Профилна диаграма</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Q residual</source>
        <translation>Q-остатък</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR код на линка</translation>
    </message>
    <message>
        <source>Qualification</source>
        <translation>Квалификация</translation>
    </message>
    <message>
        <source>Qualification test</source>
        <translation>Квалификационен тест</translation>
    </message>
    <message>
        <source>Qualified in {count} of {total} until {date}</source>
        <translation>Квалификация по {count} от {total} до {date}</translation>
    </message>
    <message>
        <source>Qualified until {date}</source>
        <translation>Квалификация до {date}</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>RMSE {rmse}, bias {bias}, R² {r_squared}, RPD {rpd}. The 95% intervals cover {coverage}.</source>
        <translation>RMSE {rmse}, изместване {bias}, R² {r_squared}, RPD {rpd}. 95% интервали покриват {coverage}.</translation>
    </message>
    <message>
        <source>RMSEC</source>
        <translation>RMSEC</translation>
    </message>
    <message>
        <source>RMSECV</source>
        <translation>RMSECV</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>Read the feedback first. That answer was not taken.</source>
        <translation>Първо прочетете обратната връзка. Отговорът не е приет.</translation>
    </message>
    <message>
        <source>Recognized: {spectrum}.</source>
        <translation>Разпознато: {spectrum}.</translation>
    </message>
    <message>
        <source>Reference column</source>
        <translation>Колона с еталон</translation>
    </message>
    <message>
        <source>Regrade or ruling</source>
        <translation>Преоценка или решение</translation>
    </message>
    <message>
        <source>Regraded: {round}</source>
        <translation>Преоценка: {round}</translation>
    </message>
    <message>
        <source>Regrades and rulings</source>
        <translation>Преоценки и решения</translation>
    </message>
    <message>
        <source>Regrades are not blind. Choose either blind rounds or regrading rounds.</source>
        <translation>Преоценките не са слепи. Изберете или слепи кръгове, или кръгове за преоценка.</translation>
    </message>
    <message>
        <source>Regression coefficients</source>
        <translation>Регресионни коефициенти</translation>
    </message>
    <message>
        <source>Repeatability (MSE)</source>
        <translation>Повторяемост (MSE)</translation>
    </message>
    <message>
        <source>Repeatability: the variance of the replicates.</source>
        <translation>Повторяемост: дисперсията на повторенията.</translation>
    </message>
    <message>
        <source>Replicate SD</source>
        <translation>SD на повторенията</translation>
    </message>
    <message>
        <source>Replicate SD: {size} points.</source>
        <translation>SD на повторенията: {size} точки.</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>Съставил</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Задължително</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Резолюция</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продължаване</translation>
    </message>
    <message>
        <source>Retrain on</source>
        <translation>Дообучение по</translation>
    </message>
    <message>
        <source>Retrain {items}.</source>
        <translation>Нужно е дообучение: {items}.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Връщане</translation>
    </message>
    <message>
        <source>Revoke link</source>
        <translation>Анулиране на линка</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Анулирано</translation>
    </message>
    <message>
        <source>Rinse</source>
        <translation>Изплакване</translation>
    </message>
    <message>
        <source>Rinse and wait</source>
        <translation>Изплакнете уста и изчакайте</translation>
    </message>
    <message>
        <source>Rinse and wait: {seconds} s</source>
        <translation>Изплакнете уста и изчакайте: {seconds} s</translation>
    </message>
    <message>
        <source>Rinse first. That answer was not taken.</source>
        <translation>Първо изплакнете уста. Отговорът не е приет.</translation>
    </message>
    <message>
        <source>Rinse time, s</source>
        <translation>Време за изплакване, s</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>По кръгове</translation>
    </message>
    <message>
        <source>Rounds: {names}</source>
        <translation>Кръгове: {names}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: a serving position is a whole number.</source>
        <translation>Ред {row}, колона {column}: позицията на поднасяне трябва да е цяло число.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: sample {sample} has {value}.</source>
        <translation>Ред {row}, колона {column}: проба {sample} има {value}.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: write a time as 2026-03-31 or 2026-03-31 14:05.</source>
        <translation>Ред {row}, колона {column}: напишете времето във вида 2026-03-31 или 2026-03-31 14:05.</translation>
    </message>
    <message>
        <source>Rows with the same id are repeat scans, and were averaged. Scans: {scans}; samples: {samples}. To keep each scan, make the id column a group.</source>
        <translation>Редовете с еднакво ID са повторни сканирания и са осреднени. Сканирания: {scans}; проби: {samples}. За да запазите всяко сканиране, задайте колоната с ID като група.</translation>
    </message>
    <message>
        <source>Ruling by {who}</source>
        <translation>Решение на {who}</translation>
    </message>
    <message>
        <source>Run {id}</source>
        <translation>Експеримент {id}</translation>
    </message>
    <message>
        <source>Run {id} is for the attribute “{name}”.</source>
        <translation>Експеримент {id} е за показателя „{name}“.</translation>
    </message>
    <message>
        <source>Run “gradestudio backbone --download”, or “gradestudio backbone --from FOLDER”.</source>
        <translation>Изпълнете „gradestudio backbone --download“ или „gradestudio backbone --from ПАПКА“.</translation>
    </message>
    <message>
        <source>R||repeatability</source>
        <translation>П</translation>
    </message>
    <message>
        <source>SNV</source>
        <translation>SNV</translation>
    </message>
    <message>
        <source>Same as the previous trial, %</source>
        <translation>Съвпадение с предишния опит, %</translation>
    </message>
    <message>
        <source>Sample by panel: whether the panels disagree about the samples.</source>
        <translation>Проба × комисия: дали комисиите се разминават в оценките на пробите.</translation>
    </message>
    <message>
        <source>Sample {number}</source>
        <translation>Проба {number}</translation>
    </message>
    <message>
        <source>Samples and scaling are tested against disagreement, and that against the replicates.</source>
        <translation>Пробите и мащабирането се тестват спрямо несъгласието, а то – спрямо повторенията.</translation>
    </message>
    <message>
        <source>Samples: {samples} · Experts: {experts} · Attributes: {attributes} · Scores: {scores}</source>
        <translation>Проби: {samples} · Експерти: {experts} · Показатели: {attributes} · Балове: {scores}</translation>
    </message>
    <message>
        <source>Savitzky-Golay</source>
        <translation>Савицки–Голей</translation>
    </message>
    <message>
        <source>Savitzky-Golay smoothing reduces noise.</source>
        <translation>Изглаждането по Савицки–Голей намалява шума.</translation>
    </message>
    <message>
        <source>Say which attribute the edges are for: {names}.</source>
        <translation>Посочете за кой показател са границите: {names}.</translation>
    </message>
    <message>
        <source>Scan the code or open the link to grade. It is yours alone.</source>
        <translation>За да оценявате, сканирайте кода или отворете линка. Той е само за вас.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Обхват</translation>
    </message>
    <message>
        <source>Score models</source>
        <translation>Модели за балове</translation>
    </message>
    <message>
        <source>Score tolerance, % of range</source>
        <translation>Допуск на бала, % от диапазона</translation>
    </message>
    <message>
        <source>Second derivative</source>
        <translation>Втора производна</translation>
    </message>
    <message>
        <source>Second instrument…</source>
        <translation>Втори уред…</translation>
    </message>
    <message>
        <source>Second panel</source>
        <translation>Втора комисия</translation>
    </message>
    <message>
        <source>Select experts in the table to highlight them.</source>
        <translation>Изберете експерти в таблицата, за да ги откроите.</translation>
    </message>
    <message>
        <source>Self-signed</source>
        <translation>Самоподписан</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Чувствителност</translation>
    </message>
    <message>
        <source>Sent to the safe gate: {ungraded} without a grade, and {held} while an interlock held the gates.</source>
        <translation>Насочени към безопасната клапа: {ungraded} без клас и {held}, докато клапите са били задържани от блокировка.</translation>
    </message>
    <message>
        <source>Serving position</source>
        <translation>Позиция на поднасяне</translation>
    </message>
    <message>
        <source>Serving sheet with links…</source>
        <translation>Лист за поднасяне с линкове…</translation>
    </message>
    <message>
        <source>Set up the camera</source>
        <translation>Настройка на камерата</translation>
    </message>
    <message>
        <source>Several keys at once were not taken.</source>
        <translation>Едновременното натискане на няколко клавиша не е прието.</translation>
    </message>
    <message>
        <source>Several objects came at once, so the frame could show another. Slow the feed.</source>
        <translation>Няколко обекта постъпиха едновременно, така че в кадъра може да е друг обект. Забавете подаването.</translation>
    </message>
    <message>
        <source>Shaded where the expert separates the samples at 5%, and darker at 1%.</source>
        <translation>Оцветено, където експертът различава пробите при ниво 5%, и по-тъмно при 1%.</translation>
    </message>
    <message>
        <source>Shares of the lot</source>
        <translation>Дялове в партидата</translation>
    </message>
    <message>
        <source>Show all statistics</source>
        <translation>Всички статистики</translation>
    </message>
    <message>
        <source>Show the mask</source>
        <translation>Показване на маската</translation>
    </message>
    <message>
        <source>Show this expert&apos;s profile</source>
        <translation>Към профила на експерта</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Подпис</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Подписи</translation>
    </message>
    <message>
        <source>Significantly above at least half of the other samples; likewise for low.</source>
        <translation>Значимо над поне половината от другите проби; аналогично за ниските стойности.</translation>
    </message>
    <message>
        <source>Simulated NIR sorter</source>
        <translation>Симулиран NIR сортировач</translation>
    </message>
    <message>
        <source>Simulated camera</source>
        <translation>Симулирана камера</translation>
    </message>
    <message>
        <source>Slope and bias can correct only a model that predicts a score, such as PLS.</source>
        <translation>С наклон и изместване може да се коригира само модел, който прогнозира бал, например PLS.</translation>
    </message>
    <message>
        <source>Slope-and-bias correction</source>
        <translation>Корекция на наклона и изместването</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Изглаждане</translation>
    </message>
    <message>
        <source>Smoothing ({window} points, order {order})</source>
        <translation>Изглаждане ({window} точки, степен {order})</translation>
    </message>
    <message>
        <source>Something is moving under the camera.</source>
        <translation>Под камерата нещо се движи.</translation>
    </message>
    <message>
        <source>Space||key</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>Спектри</translation>
    </message>
    <message>
        <source>Spider plot</source>
        <translation>Радарна диаграма</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартни</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Стандартна грешка</translation>
    </message>
    <message>
        <source>Standard errors and p-values test against chance agreement, one-sided. AIAG rates a kappa above 0.75 as good, and one below 0.40 as poor.</source>
        <translation>Стандартните грешки и p-стойностите са за едностранен тест спрямо случайно съвпадение. Според AIAG капа над 0.75 е добра, а под 0.40 – слаба.</translation>
    </message>
    <message>
        <source>Standard normal variate: gives each spectrum mean 0 and standard deviation 1.</source>
        <translation>Стандартна нормална променлива: привежда всеки спектър към средна стойност 0 и стандартно отклонение 1.</translation>
    </message>
    <message>
        <source>Standards</source>
        <translation>Стандартни проби</translation>
    </message>
    <message>
        <source>Stop and keep the links</source>
        <translation>Спиране със запазване на линковете</translation>
    </message>
    <message>
        <source>Stored as a ruling by {who}.</source>
        <translation>Записано като решение на {who}.</translation>
    </message>
    <message>
        <source>Strictness, grades</source>
        <translation>Строгост, класове</translation>
    </message>
    <message>
        <source>Subtracts a polynomial baseline.</source>
        <translation>Изважда полиномна базова линия.</translation>
    </message>
    <message>
        <source>Sweet</source>
        <translation>Сладки</translation>
    </message>
    <message>
        <source>Take it from a folder…</source>
        <translation>Зареждане от папка…</translation>
    </message>
    <message>
        <source>Take the grades from {file}</source>
        <translation>Класове от {file}</translation>
    </message>
    <message>
        <source>Tell the panel leader that this may not be saved. {code}: {answer}</source>
        <translation>Уведомете ръководителя на комисията, че това може да не е запазено. {code}: {answer}</translation>
    </message>
    <message>
        <source>Thank you. You can close this page.</source>
        <translation>Благодарим ви. Можете да затворите страницата.</translation>
    </message>
    <message>
        <source>That answer could not be read, and was not taken.</source>
        <translation>Отговорът не можа да се прочете и не е приет.</translation>
    </message>
    <message>
        <source>That is not your current sample, so nothing was changed.</source>
        <translation>Това не е текущата ви проба, затова нищо не е променено.</translation>
    </message>
    <message>
        <source>The RMSE is {rmse}, and the 95% intervals cover {coverage}.</source>
        <translation>RMSE е {rmse}, а 95% интервали покриват {coverage}.</translation>
    </message>
    <message>
        <source>The address has changed, so hand out the links again.</source>
        <translation>Адресът е променен, затова раздайте линковете отново.</translation>
    </message>
    <message>
        <source>The anchor “{label}” does not fit in the range of the scores.</source>
        <translation>Опорната точка „{label}“ е извън диапазона на баловете.</translation>
    </message>
    <message>
        <source>The axis of the spectrum is reversed.</source>
        <translation>Оста на спектъра е обърната.</translation>
    </message>
    <message>
        <source>The axis of {file} does not rise or fall steadily, so it is no spectrum.</source>
        <translation>Оста на {file} не е монотонно растяща или намаляваща, затова това не е спектър.</translation>
    </message>
    <message>
        <source>The booths are not open.</source>
        <translation>Кабините не са отворени.</translation>
    </message>
    <message>
        <source>The booths are open at {origin}. Press Ctrl+C to stop.</source>
        <translation>Кабините са отворени на адрес {origin}. За спиране натиснете Ctrl+C.</translation>
    </message>
    <message>
        <source>The booths are paused.</source>
        <translation>Кабините са на пауза.</translation>
    </message>
    <message>
        <source>The booths of “{round}” are already open in another window or command.</source>
        <translation>Кабините на „{round}“ вече са отворени от друг прозорец или команда.</translation>
    </message>
    <message>
        <source>The booths of “{round}” are open.</source>
        <translation>Кабините на „{round}“ са отворени.</translation>
    </message>
    <message>
        <source>The camera does not keep the stored exposure and white balance. Lock them again.</source>
        <translation>Камерата не поддържа записаните стойности на експозицията и баланса на бялото. Заключете ги отново.</translation>
    </message>
    <message>
        <source>The camera gives no usable frames. {cause}</source>
        <translation>Камерата не дава годни кадри. {cause}</translation>
    </message>
    <message>
        <source>The camera is frozen: it sends no new frames.</source>
        <translation>Камерата е блокирала: не изпраща нови кадри.</translation>
    </message>
    <message>
        <source>The camera is not connected.</source>
        <translation>Камерата не е свързана.</translation>
    </message>
    <message>
        <source>The camera sends no frames.</source>
        <translation>Камерата не изпраща кадри.</translation>
    </message>
    <message>
        <source>The camera was unplugged. Check the cable, then connect again.</source>
        <translation>Връзката с камерата е прекъсната. Проверете кабела и се свържете отново.</translation>
    </message>
    <message>
        <source>The camera&apos;s calibration is cleared.</source>
        <translation>Калибрирането на камерата е изчистено.</translation>
    </message>
    <message>
        <source>The certificate {file} has expired.</source>
        <translation>Сертификатът {file} е изтекъл.</translation>
    </message>
    <message>
        <source>The channel “{channel}”</source>
        <translation>Каналът „{channel}“</translation>
    </message>
    <message>
        <source>The code under which the sample was served.</source>
        <translation>Кодът, с който е поднесена пробата.</translation>
    </message>
    <message>
        <source>The columns {first} to {last} are a spectrum</source>
        <translation>Колоните от {first} до {last} са спектър</translation>
    </message>
    <message>
        <source>The connection is encrypted with your certificate.</source>
        <translation>Връзката е шифрована с вашия сертификат.</translation>
    </message>
    <message>
        <source>The connection is encrypted. Each browser asks once whether to trust this computer.</source>
        <translation>Връзката е шифрована. Всеки браузър пита еднократно дали да се довери на този компютър.</translation>
    </message>
    <message>
        <source>The copy of the backbone {name} was damaged.</source>
        <translation>Копието на базовата мрежа {name} беше повредено.</translation>
    </message>
    <message>
        <source>The correction needs at least {least} standards with a reference value, but there are {count}.</source>
        <translation>За корекцията са нужни поне {least} стандартни проби с еталонна стойност, а има {count}.</translation>
    </message>
    <message>
        <source>The correlation with the other experts&apos; sample means.</source>
        <translation>Корелацията със средните на другите експерти по проби.</translation>
    </message>
    <message>
        <source>The design has gaps: means are adjusted for which experts scored each sample.</source>
        <translation>Схемата е непълна: средните са коригирани според това кои експерти са оценили всяка проба.</translation>
    </message>
    <message>
        <source>The earlier pictures had another exposure or white balance, and no flat field makes up for it. Undo the change, or capture all pictures again in a new project.</source>
        <translation>Предишните снимки са с друга експозиция или баланс на бялото и няма корекция по плоско поле, която да го компенсира. Отменете промяната или заснемете всички снимки отново в нов проект.</translation>
    </message>
    <message>
        <source>The earlier pictures were calibrated for {step}. Calibrate that first.</source>
        <translation>Предишните снимки са калибрирани по {step}. Първо направете това калибриране.</translation>
    </message>
    <message>
        <source>The earlier pictures were not calibrated for {step}, so new ones would not compare. Clear the calibration, or capture all pictures again in a new project.</source>
        <translation>Предишните снимки не са калибрирани по {step}, затова новите не биха били сравними. Изчистете калибрирането или заснемете всички снимки отново в нов проект.</translation>
    </message>
    <message>
        <source>The edges were moved after training.</source>
        <translation>Границите са преместени след обучението.</translation>
    </message>
    <message>
        <source>The embedding was made with the backbone {digest}, which this version of GradeStudio does not have.</source>
        <translation>Ембедингът е изчислен с базовата мрежа {digest}, която тази версия на GradeStudio няма.</translation>
    </message>
    <message>
        <source>The expert&apos;s remark on this serving.</source>
        <translation>Забележката на експерта за това поднасяне.</translation>
    </message>
    <message>
        <source>The experts&apos; mean or median.</source>
        <translation>Средният или медианният бал на експертите.</translation>
    </message>
    <message>
        <source>The first day, {since}, is after the last, {until}.</source>
        <translation>Първият ден ({since}) е след последния ({until}).</translation>
    </message>
    <message>
        <source>The frame is blurred. Check the focus.</source>
        <translation>Кадърът е размазан. Проверете фокуса.</translation>
    </message>
    <message>
        <source>The frame is brighter than the earlier pictures. Check the light.</source>
        <translation>Кадърът е по-светъл от предишните снимки. Проверете осветлението.</translation>
    </message>
    <message>
        <source>The frame is stale: none came within {time} ms of the trigger.</source>
        <translation>Кадърът е остарял: до {time} ms след тригера не постъпи нов.</translation>
    </message>
    <message>
        <source>The frame is too dark. Check the light.</source>
        <translation>Кадърът е твърде тъмен. Проверете осветлението.</translation>
    </message>
    <message>
        <source>The frames are {actual} pixels, but the calibration or the earlier pictures have {expected}.</source>
        <translation>Кадрите са {actual} пиксела, а калибрирането или предишните снимки са с {expected}.</translation>
    </message>
    <message>
        <source>The gauge on input {number} sends invalid data.</source>
        <translation>Уредът на вход {number} изпраща невалидни данни.</translation>
    </message>
    <message>
        <source>The gauge on input {number} sends no data. Check its cable and power.</source>
        <translation>Уредът на вход {number} не изпраща данни. Проверете кабела и захранването му.</translation>
    </message>
    <message>
        <source>The grade “{grade}” is missing from the order.</source>
        <translation>Класът „{grade}“ липсва в подредбата.</translation>
    </message>
    <message>
        <source>The grades come from {names} in {file}.</source>
        <translation>Класовете са от {names} в {file}.</translation>
    </message>
    <message numerus="yes">
        <source>The import was cancelled, and what was done is kept. Import the folder again to add {n} more files.</source>
        <translation>
            <numerusform>Импортът е прекратен, а готовото е запазено. Импортирайте папката отново, за да добавите още {n} файл.</numerusform>
            <numerusform>Импортът е прекратен, а готовото е запазено. Импортирайте папката отново, за да добавите още {n} файла.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last piece is still under the camera.</source>
        <translation>Предишният обект още е под камерата.</translation>
    </message>
    <message>
        <source>The limits were proved on the first instrument only, so the corrected model has none.</source>
        <translation>Лимитите са доказани само за първия уред, затова коригираният модел е без лимити.</translation>
    </message>
    <message>
        <source>The list of edges of {name}</source>
        <translation>Списъкът с граници на {name}</translation>
    </message>
    <message>
        <source>The locked test lot is not used again, so the model is cross-validated.</source>
        <translation>Заключената тестова партида не се използва повторно, затова моделът се проверява с крос-валидация.</translation>
    </message>
    <message>
        <source>The mask was changed in the meantime. Measure the pictures again.</source>
        <translation>Междувременно маската е променена. Измерете снимките отново.</translation>
    </message>
    <message>
        <source>The mean of panel {first} less that of panel {second}.</source>
        <translation>Средната на комисия {first} минус тази на комисия {second}.</translation>
    </message>
    <message>
        <source>The mean of the score minus the reference.</source>
        <translation>Средната разлика между бала и еталона.</translation>
    </message>
    <message>
        <source>The model grades pictures, so it needs a camera.</source>
        <translation>Моделът оценява снимки, затова му е нужна камера.</translation>
    </message>
    <message>
        <source>The model has no picture features, so it cannot use a camera.</source>
        <translation>Моделът няма признаци от снимки, затова не може да използва камера.</translation>
    </message>
    <message>
        <source>The model is too slow for this sorter: it needs {time} ms here, and the deadline is {deadline} ms.</source>
        <translation>Моделът е твърде бавен за този сортировач: тук са му нужни {time} ms, а срокът е {deadline} ms.</translation>
    </message>
    <message>
        <source>The model learned from objects cut from trays, so it cannot sort whole frames.</source>
        <translation>Моделът е обучен с обекти, изрязани от тави, затова не може да сортира по цели кадри.</translation>
    </message>
    <message>
        <source>The model needs the spectrum “{name}” with “{feature}”, and the sorter&apos;s channels are {channels}.</source>
        <translation>Моделът изисква спектъра „{name}“ с „{feature}“, а каналите на сортировача са {channels}.</translation>
    </message>
    <message>
        <source>The model needs {names}, which a camera does not measure. Train one on the picture features alone.</source>
        <translation>Моделът изисква {names}, а камерата не измерва това. Обучете модел само с признаците от снимките.</translation>
    </message>
    <message>
        <source>The model was tuned by hand, so its figures may be optimistic.</source>
        <translation>Моделът е настроен ръчно, затова резултатите му може да са оптимистични.</translation>
    </message>
    <message>
        <source>The most important channel is at {position}. A VIP above 1 is above average.</source>
        <translation>Най-важният канал е при {position}. VIP над 1 означава важност над средната.</translation>
    </message>
    <message>
        <source>The network&apos;s address</source>
        <translation>Адресът в мрежата</translation>
    </message>
    <message>
        <source>The next sample appears when the time is up.</source>
        <translation>Следващата проба ще се появи, когато времето изтече.</translation>
    </message>
    <message>
        <source>The number of hidden servings cannot be negative.</source>
        <translation>Броят на скритите поднасяния не може да е отрицателен.</translation>
    </message>
    <message>
        <source>The number of trials must lie between 1 and {limit}.</source>
        <translation>Броят на опитите трябва да е между 1 и {limit}.</translation>
    </message>
    <message>
        <source>The numbers under {column} are ambiguous. Which decimal mark does the table use?</source>
        <translation>Числата в {column} са двусмислени. Кой десетичен знак използва таблицата?</translation>
    </message>
    <message>
        <source>The offset from the panel&apos;s mean.</source>
        <translation>Отместването от средната на комисията.</translation>
    </message>
    <message>
        <source>The panel leader has closed this round.</source>
        <translation>Ръководителят на комисията закри този кръг.</translation>
    </message>
    <message>
        <source>The panel leader has paused the round.</source>
        <translation>Ръководителят на комисията постави кръга на пауза.</translation>
    </message>
    <message>
        <source>The panel leader has paused the round. It resumes here by itself.</source>
        <translation>Ръководителят на комисията постави кръга на пауза. Той ще продължи тук автоматично.</translation>
    </message>
    <message>
        <source>The panel that the expert belongs to.</source>
        <translation>Комисията, в която участва експертът.</translation>
    </message>
    <message>
        <source>The panels {first} and {second} share fewer than two samples.</source>
        <translation>Комисиите {first} и {second} имат по-малко от две общи проби.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Снимката</translation>
    </message>
    <message>
        <source>The picture could not be loaded. Trying again…</source>
        <translation>Снимката не можа да се зареди. Нов опит…</translation>
    </message>
    <message>
        <source>The pictures are imported, but not all are embedded.</source>
        <translation>Снимките са импортирани, но не всички имат ембединг.</translation>
    </message>
    <message>
        <source>The piece is sharp and well lit.</source>
        <translation>Обектът е на фокус и е добре осветен.</translation>
    </message>
    <message>
        <source>The port must lie between 0 and {limit}.</source>
        <translation>Портът трябва да е между 0 и {limit}.</translation>
    </message>
    <message>
        <source>The predicted values of the standards do not follow their reference values. Check the reference column, and use standards that span the model&apos;s range.</source>
        <translation>Прогнозираните стойности на стандартните проби не следват еталонните. Проверете колоната с еталона и използвайте стандартни проби, които покриват диапазона на модела.</translation>
    </message>
    <message>
        <source>The preprocessed spectra do not vary with the grades.</source>
        <translation>След предобработката спектрите не зависят от класовете.</translation>
    </message>
    <message>
        <source>The project already has a sample “{id}”. Rename the photo.</source>
        <translation>В проекта вече има проба „{id}“. Преименувайте снимката.</translation>
    </message>
    <message>
        <source>The project has no pictures to embed.</source>
        <translation>В проекта няма снимки за изчисляване на ембединги.</translation>
    </message>
    <message>
        <source>The project has no runs. Train a classifier in the window first.</source>
        <translation>В проекта няма експерименти. Първо обучете класификатор в прозореца на програмата.</translation>
    </message>
    <message>
        <source>The regions behind the grade that the newest model gives this picture.</source>
        <translation>Областите, определили класа, който най-новият модел дава на тази снимка.</translation>
    </message>
    <message>
        <source>The request is too large.</source>
        <translation>Заявката е твърде голяма.</translation>
    </message>
    <message>
        <source>The rinse time must lie between 0 and {limit} seconds.</source>
        <translation>Времето за изплакване трябва да е между 0 и {limit} секунди.</translation>
    </message>
    <message>
        <source>The root mean squared error of the predicted score. Only score models have one.</source>
        <translation>Средноквадратичната грешка на прогнозирания бал. Имат я само моделите за балове.</translation>
    </message>
    <message>
        <source>The round is closed, and its links have expired.</source>
        <translation>Кръгът е закрит и линковете му са изтекли.</translation>
    </message>
    <message>
        <source>The round or session in which the vote was given.</source>
        <translation>Кръгът или сесията, в която е даден гласът.</translation>
    </message>
    <message>
        <source>The same answer to every sample would pass this test of {name}. Choose samples whose references differ more, or raise the pass mark.</source>
        <translation>Този тест за {name} би се издържал с един и същ отговор за всички проби. Изберете проби с по-различни еталони или повишете прага за издържане.</translation>
    </message>
    <message>
        <source>The samples cannot be tested: that takes two experts who scored the same two samples.</source>
        <translation>Пробите не могат да се тестват: нужни са двама експерти, оценили едни и същи две проби.</translation>
    </message>
    <message>
        <source>The samples differ on {count} of {total} attributes, most on {names}.</source>
        <translation>Пробите се различават по {count} от {total} показателя, най-много по {names}.</translation>
    </message>
    <message>
        <source>The samples do not differ significantly on any attribute.</source>
        <translation>Пробите не се различават значимо по нито един показател.</translation>
    </message>
    <message>
        <source>The samples do not differ significantly on {name} ({test}).</source>
        <translation>Пробите не се различават значимо по {name} ({test}).</translation>
    </message>
    <message>
        <source>The score {score} has two anchors.</source>
        <translation>Балът {score} има две опорни точки.</translation>
    </message>
    <message>
        <source>The scores of “{name}” must be finite numbers.</source>
        <translation>Баловете за „{name}“ трябва да са крайни числа.</translation>
    </message>
    <message>
        <source>The search chooses among {count} bands of {width} channels.</source>
        <translation>Търсенето избира измежду {count} ивици от по {width} канала.</translation>
    </message>
    <message>
        <source>The simulated spectrometer has no --watercore.</source>
        <translation>Симулираният спектрометър не поддържа --watercore.</translation>
    </message>
    <message>
        <source>The slope on the panel&apos;s means. Above 1, the expert spreads the samples more than the panel.</source>
        <translation>Наклонът спрямо средните на комисията. Над 1 експертът раздалечава пробите повече от комисията.</translation>
    </message>
    <message>
        <source>The slope would be {slope}, so the reference values seem to have another unit than the model&apos;s, such as fractions for percentages.</source>
        <translation>Наклонът би бил {slope}, така че еталонните стойности изглежда са в друга единица спрямо модела, например части от единица вместо проценти.</translation>
    </message>
    <message>
        <source>The sorter declares an invalid axis for the spectrum “{name}”.</source>
        <translation>Сортировачът обявява невалидна ос за спектъра „{name}“.</translation>
    </message>
    <message>
        <source>The spectra of {file} are inverted, or far stronger or weaker, compared with the project&apos;s. Export them in the same unit: absorbance or transmittance, percent or fraction.</source>
        <translation>Спектрите в {file} са обърнати или много по-силни или по-слаби от тези в проекта. Експортирайте ги в същата единица: абсорбция или пропускане, проценти или части от единица.</translation>
    </message>
    <message>
        <source>The spectrum is far from the training spectra: T² is above its limit.</source>
        <translation>Спектърът е далеч от обучаващите спектри: T² е над границата си.</translation>
    </message>
    <message>
        <source>The spectrum is flat, or in another unit: it varies far too little.</source>
        <translation>Спектърът е плосък или в друга единица: изменя се твърде слабо.</translation>
    </message>
    <message>
        <source>The spectrum is saturated: many channels equal its maximum.</source>
        <translation>Спектърът е наситен: много канали са равни на максимума му.</translation>
    </message>
    <message>
        <source>The spectrum is shifted along its axis.</source>
        <translation>Спектърът е изместен по оста си.</translation>
    </message>
    <message>
        <source>The spectrum of {channel} is flat.</source>
        <translation>Спектърът на {channel} е плосък.</translation>
    </message>
    <message>
        <source>The spectrum varies far too much. It may be in another unit.</source>
        <translation>Спектърът се изменя твърде силно. Може да е в друга единица.</translation>
    </message>
    <message>
        <source>The spectrum&apos;s shape is unlike the training spectra: Q is above its limit.</source>
        <translation>Формата на спектъра се различава от обучаващите спектри: Q е над границата си.</translation>
    </message>
    <message>
        <source>The standard deviation of an expert&apos;s scores for one sample, in points.</source>
        <translation>Стандартното отклонение на баловете на един експерт за една проба, в точки.</translation>
    </message>
    <message>
        <source>The standard “{id}” cannot be used. {reason}</source>
        <translation>Стандартната проба „{id}“ не може да се използва. {reason}</translation>
    </message>
    <message>
        <source>The standards need one numeric column “{name}”.</source>
        <translation>За стандартните проби е нужна една числова колона „{name}“.</translation>
    </message>
    <message>
        <source>The step “{step}” leaves no channel: the spectrum runs from {low} to {high}.</source>
        <translation>Стъпката „{step}“ не оставя нито един канал: спектърът е от {low} до {high}.</translation>
    </message>
    <message>
        <source>The step “{step}” needs at least {minimum} channels, but the spectrum has {count}.</source>
        <translation>Стъпката „{step}“ изисква поне {minimum} канала, а спектърът има {count}.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Таблицата</translation>
    </message>
    <message>
        <source>The tolerance must be less than half of the score range.</source>
        <translation>Допускът трябва да е по-малък от половината от диапазона на баловете.</translation>
    </message>
    <message>
        <source>The variance of the replicates, shaded where it exceeds the panel&apos;s.</source>
        <translation>Дисперсията на повторенията; оцветена, където надвишава тази на комисията.</translation>
    </message>
    <message>
        <source>The video {file} has ended.</source>
        <translation>Видеото {file} свърши.</translation>
    </message>
    <message>
        <source>The votes back several grades equally. The worst, or the last on the scale, is taken.</source>
        <translation>Гласовете подкрепят еднакво няколко класа. Избира се най-лошият или последният в скалата.</translation>
    </message>
    <message>
        <source>The white card is overexposed. Lower the exposure or the light.</source>
        <translation>Бялата карта е преекспонирана. Намалете експозицията или осветлението.</translation>
    </message>
    <message>
        <source>The white card is too dark. Raise the exposure or the light.</source>
        <translation>Бялата карта е твърде тъмна. Увеличете експозицията или осветлението.</translation>
    </message>
    <message>
        <source>The white card must fill the view, with nothing on it.</source>
        <translation>Бялата карта трябва да запълва кадъра и върху нея да няма нищо.</translation>
    </message>
    <message>
        <source>The width of the piece&apos;s edges, against its size.</source>
        <translation>Ширината на контура на обекта спрямо размера му.</translation>
    </message>
    <message>
        <source>The window and the command “panel” list the means of all samples.</source>
        <translation>Средните за всички проби са в прозореца и в командата „panel“.</translation>
    </message>
    <message>
        <source>There are no objects.</source>
        <translation>Няма обекти.</translation>
    </message>
    <message>
        <source>There are too few spectra or channels for T² and Q.</source>
        <translation>Спектрите или каналите са твърде малко за T² и Q.</translation>
    </message>
    <message>
        <source>There is no expert “{name}”. The project has: {names}.</source>
        <translation>Няма експерт „{name}“. В проекта има: {names}.</translation>
    </message>
    <message>
        <source>There is no feature “{name}”. The features are {names}.</source>
        <translation>Няма признак „{name}“. Признаците са {names}.</translation>
    </message>
    <message>
        <source>There is no panel “{name}”. The project has: {names}.</source>
        <translation>Няма комисия „{name}“. В проекта има: {names}.</translation>
    </message>
    <message>
        <source>There is no piece under the camera.</source>
        <translation>Под камерата няма обект.</translation>
    </message>
    <message>
        <source>There is no round “{name}”. Plan one with plan-round.</source>
        <translation>Няма кръг „{name}“. Планирайте го с plan-round.</translation>
    </message>
    <message>
        <source>There is no round “{name}”. The project has: {names}.</source>
        <translation>Няма кръг „{name}“. В проекта има: {names}.</translation>
    </message>
    <message>
        <source>There is no run {id}. The runs are {ids}.</source>
        <translation>Няма експеримент {id}. Експериментите са {ids}.</translation>
    </message>
    <message>
        <source>There is no sample “{id}”.</source>
        <translation>Няма проба „{id}“.</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>Няма такава страница.</translation>
    </message>
    <message>
        <source>There is no video file {file}. These are read: {types}.</source>
        <translation>Няма видеофайл {file}. Поддържат се: {types}.</translation>
    </message>
    <message>
        <source>These components hold {share} of the spectra&apos;s variance.</source>
        <translation>Тези компоненти обясняват {share} от дисперсията на спектрите.</translation>
    </message>
    <message>
        <source>These count for the consensus. The figures on the experts rest on the blind votes alone.</source>
        <translation>Те се отчитат в консенсуса. Метриките за експертите се основават само на слепите гласове.</translation>
    </message>
    <message>
        <source>These experts have seen all of these pictures in practice. A test needs others.</source>
        <translation>Тези експерти са видели всички тези снимки при тренировка. За теста са нужни други.</translation>
    </message>
    <message>
        <source>They cut the score into grades. A score on an edge gets the better grade.</source>
        <translation>Те разделят бала на класове. Бал точно на границата получава по-добрия клас.</translation>
    </message>
    <message>
        <source>They disagree about the samples on {names}.</source>
        <translation>Оценките им за пробите се разминават по {names}.</translation>
    </message>
    <message>
        <source>They disagree significantly about the samples on no attribute.</source>
        <translation>Оценките им за пробите не се разминават значимо по нито един показател.</translation>
    </message>
    <message>
        <source>This booth is open on another device.</source>
        <translation>Тази кабина е отворена на друго устройство.</translation>
    </message>
    <message>
        <source>This camera can lock neither its exposure nor its white balance.</source>
        <translation>Тази камера не може да заключи нито експозицията, нито баланса на бялото.</translation>
    </message>
    <message>
        <source>This camera is simulated.</source>
        <translation>Тази камера е симулирана.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Само този компютър</translation>
    </message>
    <message>
        <source>This link is not valid</source>
        <translation>Този линк е невалиден</translation>
    </message>
    <message>
        <source>This link is not valid. Ask the panel leader for a new one.</source>
        <translation>Този линк е невалиден. Поискайте нов от ръководителя на комисията.</translation>
    </message>
    <message>
        <source>This link is open on another device</source>
        <translation>Този линк е отворен на друго устройство</translation>
    </message>
    <message>
        <source>This link is revoked.</source>
        <translation>Този линк е анулиран.</translation>
    </message>
    <message>
        <source>This model predicts grades, not values.</source>
        <translation>Този модел прогнозира класове, а не стойности.</translation>
    </message>
    <message>
        <source>This project&apos;s samples are cut from photos of trays. Import new trays as photos.</source>
        <translation>Пробите в този проект са изрязани от снимки на тави. Импортирайте новите тави като снимки.</translation>
    </message>
    <message>
        <source>This round is closed</source>
        <translation>Този кръг е закрит</translation>
    </message>
    <message>
        <source>This ruling counts for the consensus. The expert&apos;s own figures keep the blind vote.</source>
        <translation>Това решение се отчита в консенсуса. В метриките за самия експерт остава слепият глас.</translation>
    </message>
    <message>
        <source>This study compares the grades that the scores are cut into, not the scores themselves.</source>
        <translation>Този анализ сравнява класовете, на които са разделени баловете, а не самите балове.</translation>
    </message>
    <message>
        <source>This table needs a spectrum, and the features include none.</source>
        <translation>За тази таблица е нужен спектър, а сред признаците няма такъв.</translation>
    </message>
    <message>
        <source>Time of the vote</source>
        <translation>Време на гласа</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Too fast. That key was not taken.</source>
        <translation>Твърде бързо. Натискането не е прието.</translation>
    </message>
    <message>
        <source>Too many channels of the spectrum are missing.</source>
        <translation>Липсват твърде много канали от спектъра.</translation>
    </message>
    <message>
        <source>Too many requests. Wait a moment.</source>
        <translation>Твърде много заявки. Изчакайте малко.</translation>
    </message>
    <message>
        <source>Train a model on pictures, or open a model file.</source>
        <translation>Обучете модел със снимки или отворете файл с модел.</translation>
    </message>
    <message>
        <source>Train, with the highest scores as best</source>
        <translation>Обучение, най-високите балове са най-добри</translation>
    </message>
    <message>
        <source>Train, with the lowest scores as best</source>
        <translation>Обучение, най-ниските балове са най-добри</translation>
    </message>
    <message>
        <source>Training needs more than one sample, and at least two different scores.</source>
        <translation>За обучение са нужни повече от една проба и поне два различни бала.</translation>
    </message>
    <message>
        <source>Training still uses all votes.</source>
        <translation>Обучението пак използва всички гласове.</translation>
    </message>
    <message>
        <source>Trays: grade each object</source>
        <translation>Тави: оценка на всеки обект</translation>
    </message>
    <message>
        <source>Trays: one sample for each object</source>
        <translation>Тави: по една проба за всеки обект</translation>
    </message>
    <message>
        <source>Treat as a spectrum</source>
        <translation>Третиране като спектър</translation>
    </message>
    <message>
        <source>Treat as separate features</source>
        <translation>Третиране като отделни признаци</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Тенденции</translation>
    </message>
    <message>
        <source>Trends need two or more rounds or days, with shared samples, repeats or reference grades.</source>
        <translation>За тенденции са нужни поне два кръга или дни с общи проби, повторения или еталонни класове.</translation>
    </message>
    <message>
        <source>Trial {number}</source>
        <translation>Опит {number}</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Опити</translation>
    </message>
    <message>
        <source>Tucker-1</source>
        <translation>Tucker-1</translation>
    </message>
    <message>
        <source>Tucker-1 correlation loadings. Experts who agree lie together near the outer circle; inside the inner one, less than half of their variance is explained.</source>
        <translation>Корелационни факторни тегла по Tucker-1. Съгласуваните експерти са групирани близо до външната окръжност; във вътрешната е обяснена под половината от дисперсията им.</translation>
    </message>
    <message>
        <source>Tucker-1 plot</source>
        <translation>Диаграма Tucker-1</translation>
    </message>
    <message>
        <source>Two panels</source>
        <translation>Две комисии</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Type II sums of squares. Samples and experts are tested against their interaction, and the interaction against the replicates. The mixed assessor model splits the interaction into scaling and disagreement.</source>
        <translation>Суми на квадратите от тип II. Пробите и експертите се тестват спрямо взаимодействието си, а то – спрямо повторенията. Смесеният модел на оценителите разделя взаимодействието на мащабиране и несъгласие.</translation>
    </message>
    <message>
        <source>Type the diameter of the disc.</source>
        <translation>Въведете диаметъра на диска.</translation>
    </message>
    <message>
        <source>T²</source>
        <translation>T²</translation>
    </message>
    <message>
        <source>T² and Q</source>
        <translation>T² и Q</translation>
    </message>
    <message>
        <source>Uncorrected</source>
        <translation>Без корекция</translation>
    </message>
    <message>
        <source>Unit of the axis</source>
        <translation>Единица на оста</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестна</translation>
    </message>
    <message>
        <source>Unplugging the camera</source>
        <translation>Изваждане на кабела на камерата</translation>
    </message>
    <message>
        <source>Until today</source>
        <translation>До днес</translation>
    </message>
    <message>
        <source>Until {date}</source>
        <translation>До {date}</translation>
    </message>
    <message>
        <source>Unweighted, over all trials: Cohen&apos;s against the reference, and otherwise Fleiss&apos;s.</source>
        <translation>Без тегла, по всички опити: на Коен спрямо еталона, а иначе – на Флайс.</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Горна граница</translation>
    </message>
    <message>
        <source>Use a camera</source>
        <translation>Използване на камера</translation>
    </message>
    <message>
        <source>Use all votes</source>
        <translation>Всички гласове</translation>
    </message>
    <message>
        <source>Use for all scores of this range</source>
        <translation>За всички балове с този диапазон</translation>
    </message>
    <message>
        <source>Use for training</source>
        <translation>Използване при обучение</translation>
    </message>
    <message>
        <source>Use of the scale (scaling)</source>
        <translation>Използване на скалата (мащабиране)</translation>
    </message>
    <message>
        <source>Use only one of --grades, --labels and --no-labels.</source>
        <translation>Използвайте само една от опциите --grades, --labels и --no-labels.</translation>
    </message>
    <message>
        <source>VIP</source>
        <translation>VIP</translation>
    </message>
    <message>
        <source>Valid for, days</source>
        <translation>Валидност, дни</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Стойности</translation>
    </message>
    <message>
        <source>Values are ranks; the best grade has 1.</source>
        <translation>Стойностите са рангове; най-добрият клас има ранг 1.</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Видео</translation>
    </message>
    <message>
        <source>Video file…</source>
        <translation>Видеофайл…</translation>
    </message>
    <message>
        <source>Votes recorded</source>
        <translation>Период на гласуване</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>Дължина на вълната</translation>
    </message>
    <message>
        <source>Wavenumber</source>
        <translation>Вълново число</translation>
    </message>
    <message>
        <source>When in the session the sample was served: 1, 2, 3.</source>
        <translation>Коя поред в сесията е поднесена пробата: 1, 2, 3.</translation>
    </message>
    <message>
        <source>When the vote was given, as 2026-03-31 or 2026-03-31 14:05.</source>
        <translation>Кога е даден гласът, във вида 2026-03-31 или 2026-03-31 14:05.</translation>
    </message>
    <message>
        <source>Whether the experts tell the rare grades apart shows only with more samples of them.</source>
        <translation>Дали експертите различават редките класове, ще проличи само с повече проби от тях.</translation>
    </message>
    <message>
        <source>Which samples differ on what</source>
        <translation>Кои проби по какво се различават</translation>
    </message>
    <message>
        <source>White balance is locked; this camera cannot lock its exposure.</source>
        <translation>Балансът на бялото е заключен; тази камера не може да заключи експозицията.</translation>
    </message>
    <message>
        <source>Whoever has this link grades as this expert.</source>
        <translation>Всеки, който има този линк, оценява от името на този експерт.</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>Цялата снимка</translation>
    </message>
    <message>
        <source>Wilson&apos;s, with each sample counted once however often it was served.</source>
        <translation>По Уилсън; всяка проба се брои веднъж, колкото и пъти да е поднесена.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Прозорец</translation>
    </message>
    <message>
        <source>With a finding</source>
        <translation>С констатация</translation>
    </message>
    <message>
        <source>With the other experts.</source>
        <translation>С другите експерти.</translation>
    </message>
    <message>
        <source>Withdraw the vote of {expert}.</source>
        <translation>Оттегляне на гласа на {expert}.</translation>
    </message>
    <message>
        <source>Within appraisers</source>
        <translation>Вътрешна съгласуваност на оценителите</translation>
    </message>
    <message>
        <source>Within tolerance: you said {answer}, the reference is {reference}.</source>
        <translation>В рамките на допуска: отговорихте {answer}, еталонът е {reference}.</translation>
    </message>
    <message>
        <source>Without encryption, others on this network can read the links and the answers.</source>
        <translation>Без шифроване други в тази мрежа могат да четат линковете и отговорите.</translation>
    </message>
    <message>
        <source>Write each anchor as “score = label”, not “{text}”.</source>
        <translation>Напишете всяка опорна точка във вида „бал = етикет“, а не „{text}“.</translation>
    </message>
    <message>
        <source>Write the step “{step}” as {syntax}.</source>
        <translation>Напишете стъпката „{step}“ във вида {syntax}.</translation>
    </message>
    <message>
        <source>Wrong votes</source>
        <translation>Грешни гласове</translation>
    </message>
    <message>
        <source>You have answered {code}, and it can no longer be changed.</source>
        <translation>Вече отговорихте за {code} и отговорът не може да се промени.</translation>
    </message>
    <message>
        <source>You have finished</source>
        <translation>Приключихте</translation>
    </message>
    <message>
        <source>You said {answer}, but the reference is {reference}.</source>
        <translation>Отговорихте {answer}, а еталонът е {reference}.</translation>
    </message>
    <message>
        <source>Your answer is kept on this device.</source>
        <translation>Отговорът ви се пази на това устройство.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Мащаб</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>цвят</translation>
    </message>
    <message>
        <source>df</source>
        <translation>df</translation>
    </message>
    <message>
        <source>expert {number}</source>
        <translation>експерт {number}</translation>
    </message>
    <message>
        <source>flat field</source>
        <translation>плоско поле</translation>
    </message>
    <message>
        <source>it has {count} points, but ##NPOINTS is {expected}</source>
        <translation>броят на точките е {count}, а ##NPOINTS е {expected}</translation>
    </message>
    <message>
        <source>it is shorter than its header states</source>
        <translation>по-къс е от посоченото в заглавната му част</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>мащаб</translation>
    </message>
    <message>
        <source>the Y check fails in the line {line}</source>
        <translation>проверката по Y е неуспешна в реда {line}</translation>
    </message>
    <message>
        <source>the line {line} is not a point of the spectrum</source>
        <translation>редът {line} не е точка от спектъра</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>моделът</translation>
    </message>
    <message>
        <source>the project</source>
        <translation>проектът</translation>
    </message>
    <message>
        <source>write NAME=VALUE, not {text}</source>
        <translation>напишете ИМЕ=СТОЙНОСТ, а не {text}</translation>
    </message>
    <message>
        <source>write numbers such as 10,20.5,30, not {text}</source>
        <translation>напишете числа като 10,20.5,30, а не {text}</translation>
    </message>
    <message>
        <source>{attribute} corrected</source>
        <translation>{attribute} коригиран</translation>
    </message>
    <message>
        <source>{attribute}, panel {panel}</source>
        <translation>{attribute}, комисия {panel}</translation>
    </message>
    <message>
        <source>{cause} Add --camera.</source>
        <translation>{cause} Добавете --camera.</translation>
    </message>
    <message>
        <source>{column} is a note, not a feature: it looks like another laboratory value, which new spectra will lack.</source>
        <translation>{column} е бележка, а не признак: прилича на друга лабораторна стойност, каквато новите спектри няма да имат.</translation>
    </message>
    <message>
        <source>{count} of {total} values</source>
        <translation>{count} от {total} стойности</translation>
    </message>
    <message>
        <source>{expert} on {attributes} ({reason})</source>
        <translation>{expert} по {attributes} ({reason})</translation>
    </message>
    <message>
        <source>{expert}, no. {position}</source>
        <translation>{expert}, № {position}</translation>
    </message>
    <message>
        <source>{file} cannot be read as a video.</source>
        <translation>{file} не може да се прочете като видео.</translation>
    </message>
    <message>
        <source>{file} exists already. Choose another folder.</source>
        <translation>{file} вече съществува. Изберете друга папка.</translation>
    </message>
    <message>
        <source>{file} has no spectrum: no series of numeric columns has numbered names.</source>
        <translation>В {file} няма спектър: няма поредица от числови колони с номерирани имена.</translation>
    </message>
    <message>
        <source>{file} has {count} columns of numbers. Each file of a folder needs two: the axis and one spectrum.</source>
        <translation>Числовите колони в {file} са {count}. Всеки файл в папката трябва да има две: оста и един спектър.</translation>
    </message>
    <message>
        <source>{file} holds no spectrum as XYDATA or XYPOINTS.</source>
        <translation>{file} не съдържа спектър във вид XYDATA или XYPOINTS.</translation>
    </message>
    <message>
        <source>{file} holds no spectrum.</source>
        <translation>{file} не съдържа спектър.</translation>
    </message>
    <message>
        <source>{file} is a folder that holds neither spectra nor pictures.</source>
        <translation>{file} е папка, в която няма нито спектри, нито снимки.</translation>
    </message>
    <message>
        <source>{file} is closed.</source>
        <translation>Файлът {file} е затворен.</translation>
    </message>
    <message>
        <source>{file} is damaged: {cause}.</source>
        <translation>Файлът {file} е повреден: {cause}.</translation>
    </message>
    <message>
        <source>{file} is in {unit}, but {other_file} is in {other_unit}. Export all spectra in one unit.</source>
        <translation>{file} е в {unit}, а {other_file} – в {other_unit}. Експортирайте всички спектри в една и съща единица.</translation>
    </message>
    <message>
        <source>{file} is not a GRAMS SPC file. Export it as JCAMP-DX or text.</source>
        <translation>{file} не е файл във формат GRAMS SPC. Експортирайте го като JCAMP-DX или текст.</translation>
    </message>
    <message>
        <source>{file} is not the backbone {name}: its SHA-256 starts with {actual}, not {expected}.</source>
        <translation>{file} не е базовата мрежа {name}: неговият SHA-256 започва с {actual}, а не с {expected}.</translation>
    </message>
    <message>
        <source>{file} is not used for grades: {cause}</source>
        <translation>{file} не се използва за класове: {cause}</translation>
    </message>
    <message>
        <source>{file} must be a PEM certificate, with its private key in PEM and without a password.</source>
        <translation>{file} трябва да е сертификат във формат PEM, с частен ключ в PEM и без парола.</translation>
    </message>
    <message>
        <source>{file} shows no whole object on a plain background.</source>
        <translation>На {file} няма цял обект върху еднороден фон.</translation>
    </message>
    <message>
        <source>{file} shows several objects, but the model learned from single ones.</source>
        <translation>{file} показва няколко обекта, а моделът е обучен с единични.</translation>
    </message>
    <message numerus="yes">
        <source>{file} shows {n} objects.</source>
        <translation>
            <numerusform>На {file} има {n} обект.</numerusform>
            <numerusform>На {file} има {n} обекта.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{folder} adds the objects of {n} photos.</source>
        <translation>
            <numerusform>{folder} добавя обектите от {n} снимка.</numerusform>
            <numerusform>{folder} добавя обектите от {n} снимки.</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no file {file}.</source>
        <translation>В {folder} няма файл {file}.</translation>
    </message>
    <message>
        <source>{id}: “{grade}”, cosine similarity {value}</source>
        <translation>{id}: „{grade}“, косинусово сходство {value}</translation>
    </message>
    <message>
        <source>{label} is missing or is not a number</source>
        <translation>{label} липсва или не е число</translation>
    </message>
    <message>
        <source>{model}: measure five to ten standards that span the range of “{attribute}” on the other instrument, and choose the table of their measurements and reference values.</source>
        <translation>{model}: измерете с другия уред от пет до десет стандартни проби, покриващи диапазона на „{attribute}“, и изберете таблицата с измерванията и еталонните им стойности.</translation>
    </message>
    <message numerus="yes">
        <source>{name} ({n} channels)</source>
        <translation>
            <numerusform>{name} ({n} канал)</numerusform>
            <numerusform>{name} ({n} канала)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} ({n} dimensions)</source>
        <translation>
            <numerusform>{name} ({n} измерение)</numerusform>
            <numerusform>{name} ({n} измерения)</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} could not be downloaded from Hugging Face ({cause}). Check the network, or take the backbone from a folder.</source>
        <translation>Неуспешно изтегляне на {name} от Hugging Face ({cause}). Проверете мрежовата връзка или заредете базовата мрежа от папка.</translation>
    </message>
    <message>
        <source>{name} does not respond to the references at {count} of its points. Check the lamp, or narrow the range.</source>
        <translation>{name} не реагира на еталоните в {count} от точките си. Проверете лампата или стеснете диапазона.</translation>
    </message>
    <message>
        <source>{name} has another axis than when it was calibrated. Calibrate it again.</source>
        <translation>Оста на {name} е различна от тази при калибрирането. Калибрирайте отново.</translation>
    </message>
    <message numerus="yes">
        <source>{n} experts are beyond a control limit: {names}.</source>
        <translation>
            <numerusform>{n} експерт е извън контролна граница: {names}.</numerusform>
            <numerusform>{n} експерти са извън контролна граница: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} experts are connected.</source>
        <translation>
            <numerusform>Свързан е {n} експерт.</numerusform>
            <numerusform>Свързани са {n} експерти.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} graded pictures have no embedding yet.</source>
        <translation>
            <numerusform>{n} оценена снимка още няма ембединг.</numerusform>
            <numerusform>{n} оценени снимки още нямат ембединг.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more experts have findings.</source>
        <translation>
            <numerusform>Има констатации за още {n} експерт.</numerusform>
            <numerusform>Има констатации за още {n} експерти.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects are in view.</source>
        <translation>
            <numerusform>В кадъра има {n} обект.</numerusform>
            <numerusform>В кадъра има {n} обекта.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects had no usable frame from the camera and went to the safe gate.</source>
        <translation>
            <numerusform>{n} обект е без годен кадър от камерата и е насочен към безопасната клапа.</numerusform>
            <numerusform>{n} обекта са без годен кадър от камерата и са насочени към безопасната клапа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects that the edge cuts are left out.</source>
        <translation>
            <numerusform>Пропуснат е {n} обект, отрязан от края на кадъра.</numerusform>
            <numerusform>Пропуснати са {n} обекта, отрязани от края на кадъра.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects; the largest share is “{grade}”, with {share}.</source>
        <translation>
            <numerusform>{n} обект; най-голям дял има „{grade}“ – {share}.</numerusform>
            <numerusform>{n} обекта; най-голям дял има „{grade}“ – {share}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures closely resemble others; such pictures shared a fold.</source>
        <translation>
            <numerusform>{n} снимка силно прилича на други; такива снимки са поставени в общ блок.</numerusform>
            <numerusform>{n} снимки силно приличат на други; такива снимки са поставени в общ блок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures have no row in {file}: {names}.</source>
        <translation>
            <numerusform>{n} снимка няма ред в {file}: {names}.</numerusform>
            <numerusform>{n} снимки нямат ред в {file}: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures were left out, as they have no embedding yet.</source>
        <translation>
            <numerusform>Пропусната е {n} снимка, защото още няма ембединг.</numerusform>
            <numerusform>Пропуснати са {n} снимки, защото още нямат ембединг.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows of {file} have no picture, and are left out.</source>
        <translation>
            <numerusform>{n} ред от {file} няма снимка и е пропуснат.</numerusform>
            <numerusform>{n} реда от {file} нямат снимка и са пропуснати.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are excluded.</source>
        <translation>
            <numerusform>Изключена е {n} проба.</numerusform>
            <numerusform>Изключени са {n} проби.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples have no picture embedding.</source>
        <translation>
            <numerusform>{n} проба няма ембединг на снимката.</numerusform>
            <numerusform>{n} проби нямат ембединг на снимката.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples were excluded by hand, which can flatter the figures.</source>
        <translation>
            <numerusform>{n} проба е изключена ръчно, което може да завиши резултатите.</numerusform>
            <numerusform>{n} проби са изключени ръчно, което може да завиши резултатите.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples. The Experts tab analyses their intensities.</source>
        <translation>
            <numerusform>{n} проба. Интензивностите ѝ се анализират в раздел „Експерти“.</numerusform>
            <numerusform>{n} проби. Интензивностите им се анализират в раздел „Експерти“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} spectra are above a 99% limit.</source>
        <translation>
            <numerusform>{n} спектър е над 99% граница.</numerusform>
            <numerusform>{n} спектъра са над 99% граница.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values</source>
        <translation>
            <numerusform>{n} стойност</numerusform>
            <numerusform>{n} стойности</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} would be withheld as new samples.</source>
        <translation>
            <numerusform>{n} би се задържал като нова проба.</numerusform>
            <numerusform>{n} биха се задържали като нови проби.</numerusform>
        </translation>
    </message>
    <message>
        <source>{samples} samples, {experts} experts and {attributes} attributes are too many for a descriptive analysis. Narrow the scope.</source>
        <translation>Данните са твърде много за описателен анализ (проби: {samples}, експерти: {experts}, показатели: {attributes}). Стеснете обхвата.</translation>
    </message>
    <message>
        <source>{sample} is high in {high}, and low in {low}.</source>
        <translation>{sample} има високи балове по {high} и ниски по {low}.</translation>
    </message>
    <message>
        <source>{sample} is high in {high}.</source>
        <translation>{sample} има високи балове по {high}.</translation>
    </message>
    <message>
        <source>{sample} is low in {low}.</source>
        <translation>{sample} има ниски балове по {low}.</translation>
    </message>
    <message>
        <source>{scale} mm a pixel.</source>
        <translation>{scale} mm на пиксел.</translation>
    </message>
    <message>
        <source>{share} in each attribute</source>
        <translation>{share} по всеки показател</translation>
    </message>
    <message>
        <source>{share} of the answers agree with the reference.</source>
        <translation>{share} от отговорите съвпадат с еталона.</translation>
    </message>
    <message>
        <source>{shown} of the {total} samples are shown, spanning their range.</source>
        <translation>Показани са {shown} от {total} проби, покриващи целия им диапазон.</translation>
    </message>
    <message>
        <source>{source} covers {source_range}, but {target} covers {target_range}. Spectra of different ranges cannot be aligned.</source>
        <translation>{source} обхваща {source_range}, а {target} – {target_range}. Спектри с различни диапазони не могат да се съгласуват.</translation>
    </message>
    <message>
        <source>{source} has no channel within {gap}, where {target} has {count}. Measure at the same resolution.</source>
        <translation>{source} няма канал в диапазона {gap}, където {target} има {count}. Измервайте със същата разделителна способност.</translation>
    </message>
    <message>
        <source>{step} (order {order})</source>
        <translation>{step} (степен {order})</translation>
    </message>
    <message>
        <source>{step} ({count} channels)</source>
        <translation>{step} (канали: {count})</translation>
    </message>
    <message>
        <source>{value} is not a number</source>
        <translation>{value} не е число</translation>
    </message>
    <message>
        <source>“{host}” is not one address of this computer. Choose among: {addresses}.</source>
        <translation>„{host}“ не е конкретен адрес на този компютър. Изберете от: {addresses}.</translation>
    </message>
    <message>
        <source>“{name}” has no scores here. Choose another attribute.</source>
        <translation>Тук няма балове за „{name}“. Изберете друг показател.</translation>
    </message>
    <message>
        <source>“{name}” is a category, so it has no ε.</source>
        <translation>„{name}“ е категория, затова няма ε.</translation>
    </message>
    <message>
        <source>“{name}” is an intensity, so it has no grades. Choose its best end under Scale.</source>
        <translation>„{name}“ е интензивност, затова няма класове. Изберете най-добрия край в „Скала“.</translation>
    </message>
    <message>
        <source>“{name}” is an intensity, so it has only a mean or a median.</source>
        <translation>„{name}“ е интензивност, затова има само средна стойност или медиана.</translation>
    </message>
    <message>
        <source>“{name}” is an intensity. Its pooled score is learned, and graded with the highest as best.</source>
        <translation>„{name}“ е интензивност. Обучението е по обобщения бал, като най-високият се приема за най-добър.</translation>
    </message>
    <message>
        <source>“{name}” is banned or an identifier, so no model may learn from it.</source>
        <translation>„{name}“ е забранен признак или идентификатор, затова никой модел не може да се обучава с него.</translation>
    </message>
    <message>
        <source>“{name}” is not an expert of this round.</source>
        <translation>„{name}“ не е експерт в този кръг.</translation>
    </message>
    <message>
        <source>“{round}” is closed. Reopen the round first.</source>
        <translation>Кръгът „{round}“ е закрит. Първо го подновете.</translation>
    </message>
    <message>
        <source>“{step}” is not a preprocessing step. Choose from: {choices}.</source>
        <translation>„{step}“ не е стъпка на предобработка. Изберете от: {choices}.</translation>
    </message>
    <message>
        <source>“{text}” is not a date of the form YYYY-MM-DD.</source>
        <translation>„{text}“ не е дата във формат ГГГГ-ММ-ДД.</translation>
    </message>
    <message>
        <source>99% limits</source>
        <translation>99% граници</translation>
    </message>
    <message>
        <source>A dash: the feature is switched off, constant or categorical.</source>
        <translation>Тире: признакът е изключен, постоянен или категориен.</translation>
    </message>
    <message>
        <source>A forest whose trees split at random thresholds, which smooths its boundaries.</source>
        <translation>Гора, чиито дървета делят по случайни прагове, което изглажда границите.</translation>
    </message>
    <message>
        <source>A sample at the middle of a band gets a vote from each of that grade&apos;s samples inside it. Drag sideways or press the arrow keys to change ε; Esc cancels. Click a grade&apos;s name to move its ε alone.</source>
        <translation>Проба в средата на ивица получава глас от всяка проба от този клас в ивицата. Плъзнете встрани или използвайте стрелките, за да промените ε; Esc отменя. Щракнете върху име на клас, за да промените само неговото ε.</translation>
    </message>
    <message>
        <source>Accuracy is no better than always predicting “{grade}”.</source>
        <translation>Точността не е по-добра, отколкото при постоянна прогноза „{grade}“.</translation>
    </message>
    <message>
        <source>Add a limit, or drag the cutoff to see what purity costs in yield.</source>
        <translation>Добавете лимит или плъзнете прага, за да видите как чистотата намалява добива.</translation>
    </message>
    <message>
        <source>Add one of: {options}.</source>
        <translation>Добавете едно от следните: {options}.</translation>
    </message>
    <message>
        <source>Add {correction} for each, or {skip} to leave them out.</source>
        <translation>Добавете {correction} за всяка или {skip}, за да ги пропуснете.</translation>
    </message>
    <message>
        <source>Add {option} to allow it.</source>
        <translation>Добавете {option}, за да го разрешите.</translation>
    </message>
    <message>
        <source>Agreement statistics, the attribute agreement study and assessor performance.</source>
        <translation>Статистики за съгласуваност, анализ на атрибутивната съгласуваност и резултатност на оценителите.</translation>
    </message>
    <message>
        <source>Agreement with the experts</source>
        <translation>Съвпадение с експертите</translation>
    </message>
    <message>
        <source>All attributes</source>
        <translation>Всички показатели</translation>
    </message>
    <message>
        <source>All samples, lowest confidence first</source>
        <translation>Всички проби, от най-ниската увереност</translation>
    </message>
    <message>
        <source>All searches</source>
        <translation>Всички търсения</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Разреши</translation>
    </message>
    <message>
        <source>Allow features</source>
        <translation>Разрешаване на признаци</translation>
    </message>
    <message>
        <source>Always predicts the majority grade: the baseline that a model must beat.</source>
        <translation>Винаги прогнозира преобладаващия клас: базовият модел, който другите трябва да надминат.</translation>
    </message>
    <message>
        <source>An incoming mix applies only to limits, and none is given.</source>
        <translation>Входящият състав се отнася само за лимити, а такива не са зададени.</translation>
    </message>
    <message>
        <source>Applicability domain</source>
        <translation>Област на приложимост</translation>
    </message>
    <message>
        <source>Apply the calibration</source>
        <translation>Прилагане на калибрирането</translation>
    </message>
    <message>
        <source>As far as these samples show, the model is no better than the baseline of always predicting “{grade}”.</source>
        <translation>Според тези проби моделът не е по-добър от базовия, който винаги прогнозира „{grade}“.</translation>
    </message>
    <message>
        <source>Assign the next batch</source>
        <translation>Възлагане на нова серия</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Възложени</translation>
    </message>
    <message>
        <source>At most {share} of {counted} in “{grade}”</source>
        <translation>Най-много {share} {counted} в „{grade}“</translation>
    </message>
    <message>
        <source>At the target confidence: {count}.</source>
        <translation>С достигната целева увереност: {count}.</translation>
    </message>
    <message>
        <source>At this cutoff: {part} yield, {purity} pure, at least {sure}.</source>
        <translation>При този праг: добив {part}, чистота {purity}, поне {sure}.</translation>
    </message>
    <message>
        <source>Attribute agreement</source>
        <translation>Атрибутивна съгласуваност</translation>
    </message>
    <message>
        <source>Better grades count as pure here, unlike in the matrix.</source>
        <translation>Тук по-добрите класове не намаляват чистотата, за разлика от матрицата.</translation>
    </message>
    <message>
        <source>Bold: the recommended size. A “+” adds a feature to the subset in the row above.</source>
        <translation>С удебелен шрифт е препоръчаният размер. „+“ добавя признак към набора от предходния ред.</translation>
    </message>
    <message>
        <source>By chance: {description}</source>
        <translation>При случаен избор: {description}</translation>
    </message>
    <message>
        <source>By default, the panel agreement covers this score.</source>
        <translation>По подразбиране този бал е включен в съгласуваността на комисията.</translation>
    </message>
    <message>
        <source>Bytes received: {received}. Sent: {sent}. Readings: {readings}. Not parsed: {unreadable}.</source>
        <translation>Приети байтове: {received}. Изпратени: {sent}. Показания: {readings}. Неразчетени: {unreadable}.</translation>
    </message>
    <message>
        <source>Calibrate a camera</source>
        <translation>Калибриране на камера</translation>
    </message>
    <message>
        <source>Cannot be tested on this metric</source>
        <translation>Не може да се тества по тази метрика</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Промяна</translation>
    </message>
    <message>
        <source>Choose the device&apos;s protocol</source>
        <translation>Изберете протокола на устройството</translation>
    </message>
    <message>
        <source>Compute ε</source>
        <translation>Изчисляване на ε</translation>
    </message>
    <message>
        <source>Computed</source>
        <translation>Изчислено</translation>
    </message>
    <message>
        <source>Confidence below</source>
        <translation>Увереност под</translation>
    </message>
    <message>
        <source>Confidence: {share}</source>
        <translation>Увереност: {share}</translation>
    </message>
    <message>
        <source>Cross-validated predictions</source>
        <translation>Прогнози от крос-валидацията</translation>
    </message>
    <message>
        <source>Cross-validated with them, optimistic</source>
        <translation>Крос-валидация с тях, оптимистично</translation>
    </message>
    <message>
        <source>Current grade</source>
        <translation>Текущ клас</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>Тип данни</translation>
    </message>
    <message>
        <source>Decay rate of a potential</source>
        <translation>Коефициент на затихване на потенциала</translation>
    </message>
    <message>
        <source>Decided after the deadline, so sent to the safe gate.</source>
        <translation>Решението е взето след крайния срок, затова са насочени към безопасната клапа.</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Диаграма</translation>
    </message>
    <message>
        <source>Done here. You still have samples to grade in “{round}”.</source>
        <translation>Тук приключихте. Имате още проби за оценяване в „{round}“.</translation>
    </message>
    <message>
        <source>Drag the cutoff to find a limit that these data prove.</source>
        <translation>Плъзнете прага, за да намерите лимит, който тези данни доказват.</translation>
    </message>
    <message>
        <source>Drawing the scatter plot</source>
        <translation>Изчертаване на точковата диаграма</translation>
    </message>
    <message>
        <source>Each batch holds only the samples whose consensus is below the target confidence.</source>
        <translation>Всяка серия включва само пробите, чийто консенсус е под целевата увереност.</translation>
    </message>
    <message>
        <source>Each cell holds the ranking metric and, in brackets, its rank for the attribute.</source>
        <translation>Всяка клетка съдържа метриката за класиране и в скоби – ранга за показателя.</translation>
    </message>
    <message>
        <source>Each device&apos;s newest calibration.</source>
        <translation>Последното калибриране на всяко устройство.</translation>
    </message>
    <message>
        <source>Each row is scaled to its own peak. The line under it spans the interquartile range, with a dot at the median. Click a bar to select its samples.</source>
        <translation>Всеки ред е мащабиран спрямо своя максимум. Линията под него обхваща интерквартилния размах, с точка на медианата. Щракнете върху стълб, за да изберете пробите му.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Епохи</translation>
    </message>
    <message>
        <source>Erode the edge</source>
        <translation>Ерозия на контура</translation>
    </message>
    <message>
        <source>Evenly spaced among the samples of each grade whose consensus is most confident.</source>
        <translation>Равномерно подбрани сред пробите от всеки клас с най-висока увереност на консенсуса.</translation>
    </message>
    <message>
        <source>Every expert gets every sample, under a blind code and in a balanced order. Repeats measure the experts&apos; repeatability, and references their accuracy.</source>
        <translation>Всеки експерт получава всяка проба със сляп код и в балансиран ред. Повторенията измерват повторяемостта на експертите, а еталоните – точността им.</translation>
    </message>
    <message>
        <source>Every sample is predicted correctly.</source>
        <translation>Всички проби са прогнозирани вярно.</translation>
    </message>
    <message>
        <source>Examples by grade</source>
        <translation>Примери по класове</translation>
    </message>
    <message>
        <source>Examples by grade; with a run, its worst errors and heat maps.</source>
        <translation>Примери по класове; при наличен експеримент – най-грубите му грешки и топлинни карти.</translation>
    </message>
    <message>
        <source>Exceeded</source>
        <translation>Превишен</translation>
    </message>
    <message>
        <source>Exceeded.</source>
        <translation>Превишен.</translation>
    </message>
    <message>
        <source>Fail: a bin holds more nonconforming pieces than its limit allows.</source>
        <translation>Не отговаря: в контейнер има повече несъответстващи обекти, отколкото допуска лимитът.</translation>
    </message>
    <message>
        <source>False negatives: the first grade, predicted as the other side.</source>
        <translation>Фалшиво отрицателни: първият клас, прогнозиран като другата страна.</translation>
    </message>
    <message>
        <source>False positives: the other side, predicted as the first grade.</source>
        <translation>Фалшиво положителни: другата страна, прогнозирана като първия клас.</translation>
    </message>
    <message>
        <source>False-positive rate, %</source>
        <translation>Дял на фалшиво положителните, %</translation>
    </message>
    <message>
        <source>Feature selection</source>
        <translation>Подбор на признаци</translation>
    </message>
    <message>
        <source>First minus second; blue favours the first</source>
        <translation>Първи минус втори; синьото е в полза на първия</translation>
    </message>
    <message>
        <source>Folds that ignore this dependence give no higher accuracy.</source>
        <translation>Блоковете, които пренебрегват тази зависимост, не дават по-висока точност.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Found {count} nonconforming of {size}, but not every grade was fed.</source>
        <translation>Несъответстващи: {count} от {size}, но не са подадени всички класове.</translation>
    </message>
    <message>
        <source>Found {count} nonconforming of {size}, which is {found} at the mix; at most {bound} with 95% confidence.</source>
        <translation>Несъответстващи: {count} от {size}, т.е. {found} при входящия състав; най-много {bound} при доверителна вероятност 95%.</translation>
    </message>
    <message>
        <source>From a PCA of the raw spectra. Both axes are logarithmic.</source>
        <translation>По PCA на необработените спектри. Двете оси са логаритмични.</translation>
    </message>
    <message>
        <source>From the final model, which was trained on these samples, so its grade may differ from the one above.</source>
        <translation>От окончателния модел, който е обучен с тези проби, затова класът му може да се различава от посочения по-горе.</translation>
    </message>
    <message>
        <source>Further parts needed</source>
        <translation>Нужни още образци</translation>
    </message>
    <message>
        <source>Grade pictures…</source>
        <translation>Оценка на снимки…</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translation>Топлинни карти</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Хоризонтална ос</translation>
    </message>
    <message>
        <source>How many times purer the accepted samples are than a random sample.</source>
        <translation>Колко пъти приетите проби са по-чисти от случайна извадка.</translation>
    </message>
    <message>
        <source>In a pair i / j, grade i is the positive class. A dash marks an undefined value.</source>
        <translation>В двойката i / j положителният клас е i. Тирето означава неопределена стойност.</translation>
    </message>
    <message>
        <source>In training, {right} of {size} samples get their own grade with these ε.</source>
        <translation>При обучението {right} от {size} проби получават своя клас с тези ε.</translation>
    </message>
    <message>
        <source>Inclusion</source>
        <translation>Включване</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Интервали</translation>
    </message>
    <message>
        <source>Kernel coefficient (γ)</source>
        <translation>Коефициент на ядрото (γ)</translation>
    </message>
    <message>
        <source>Known against predicted</source>
        <translation>Известен и прогнозиран клас</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 регуляризация</translation>
    </message>
    <message>
        <source>L2 penalty on feature weights</source>
        <translation>L2 регуляризация на теглата на признаците</translation>
    </message>
    <message>
        <source>Largest residuals</source>
        <translation>Най-големи остатъци</translation>
    </message>
    <message>
        <source>Later votes are more lenient.</source>
        <translation>По-късните гласове са по-снизходителни.</translation>
    </message>
    <message>
        <source>Leave-one-out accuracy, %</source>
        <translation>Точност (leave-one-out), %</translation>
    </message>
    <message>
        <source>Limit exceeded</source>
        <translation>Превишен лимит</translation>
    </message>
    <message>
        <source>Limits met</source>
        <translation>Спазени лимити</translation>
    </message>
    <message>
        <source>Linear boundaries that allow for correlated features. Good on spectra.</source>
        <translation>Линейни граници, отчитащи корелацията между признаците. Подходящ за спектри.</translation>
    </message>
    <message>
        <source>Linear boundaries: each grade&apos;s score is a weighted sum of the features.</source>
        <translation>Линейни граници: оценката на всеки клас е претеглена сума от признаците.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заключено</translation>
    </message>
    <message>
        <source>Lower 95% limit</source>
        <translation>Долна 95% граница</translation>
    </message>
    <message>
        <source>Lowest RMSECV</source>
        <translation>Най-ниска RMSECV</translation>
    </message>
    <message>
        <source>Majority grade</source>
        <translation>Преобладаващ клас</translation>
    </message>
    <message>
        <source>Maximum depth</source>
        <translation>Максимална дълбочина</translation>
    </message>
    <message>
        <source>Maximum samples per tree</source>
        <translation>Максимум проби на дърво</translation>
    </message>
    <message>
        <source>Maximum samples stored in the model</source>
        <translation>Максимум проби, съхранени в модела</translation>
    </message>
    <message>
        <source>Mean preprocessed spectrum of each grade</source>
        <translation>Среден спектър на всеки клас след предобработка</translation>
    </message>
    <message>
        <source>Mean raw spectrum of each grade</source>
        <translation>Среден необработен спектър на всеки клас</translation>
    </message>
    <message>
        <source>Means, analysis of variance and assessor performance.</source>
        <translation>Средни, дисперсионен анализ и резултатност на оценителите.</translation>
    </message>
    <message>
        <source>Merged. New or corrected votes: {votes}. Withdrawn: {withdrawn}. Notes: {notes}.</source>
        <translation>Обединено. Нови или поправени гласове: {votes}. Оттеглени: {withdrawn}. Бележки: {notes}.</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Спазен</translation>
    </message>
    <message>
        <source>Met: {found} found, at most {bound} with 95% confidence.</source>
        <translation>Спазен: установени {found}, най-много {bound} при доверителна вероятност 95%.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Метрика</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Метрики</translation>
    </message>
    <message>
        <source>Metrics of the curves</source>
        <translation>Метрики на кривите</translation>
    </message>
    <message>
        <source>Metrics of the matrix</source>
        <translation>Метрики на матрицата</translation>
    </message>
    <message>
        <source>Minimum confidence</source>
        <translation>Минимална увереност</translation>
    </message>
    <message>
        <source>Minimum samples per leaf</source>
        <translation>Минимум проби в лист</translation>
    </message>
    <message>
        <source>Misclassifications</source>
        <translation>Грешни класификации</translation>
    </message>
    <message>
        <source>Model validation</source>
        <translation>Валидиране на модела</translation>
    </message>
    <message>
        <source>More lenient by {size} grades.</source>
        <translation>Оценява по-снизходително с {size} класа.</translation>
    </message>
    <message>
        <source>More lenient by {size} points.</source>
        <translation>Оценява по-снизходително с {size} точки.</translation>
    </message>
    <message>
        <source>Name a classifier other than the baseline.</source>
        <translation>Посочете класификатор, различен от базовия.</translation>
    </message>
    <message>
        <source>Name either a stored run or classifiers to cross-validate, not both.</source>
        <translation>Посочете или записан експеримент, или класификатори за крос-валидация, но не и двете.</translation>
    </message>
    <message>
        <source>Neither clearly stricter nor more lenient.</source>
        <translation>Без явна строгост или снизходителност.</translation>
    </message>
    <message>
        <source>Newest model, or the comparison&apos;s leader</source>
        <translation>Най-новият модел или лидерът в сравнението</translation>
    </message>
    <message>
        <source>No classifier has been trained or compared.</source>
        <translation>Няма обучен или сравнен класификатор.</translation>
    </message>
    <message>
        <source>No classifier is clearly better than always predicting the majority grade.</source>
        <translation>Нито един класификатор не превъзхожда явно постоянното прогнозиране на преобладаващия клас.</translation>
    </message>
    <message>
        <source>No expert who is free can add a vote to the samples below the target confidence.</source>
        <translation>Няма свободен експерт, който да добави глас за пробите под целевата увереност.</translation>
    </message>
    <message>
        <source>No graded sample has a picture.</source>
        <translation>Нито една оценена проба няма снимка.</translation>
    </message>
    <message>
        <source>No limit has been set in Matrix.</source>
        <translation>Не е зададен лимит в „Матрица“.</translation>
    </message>
    <message>
        <source>No picture is embedded yet: tick “Add the pretrained embedding” again.</source>
        <translation>Още нито една снимка няма ембединг: отметнете отново „Добавяне на предварително обучен ембединг“.</translation>
    </message>
    <message>
        <source>No run is stored.</source>
        <translation>Няма записан експеримент.</translation>
    </message>
    <message>
        <source>No sample in this comparison has the grade or is predicted as it.</source>
        <translation>Нито една проба в това сравнение не е от този клас и не е прогнозирана в него.</translation>
    </message>
    <message>
        <source>No sample in this comparison is predicted as the grade.</source>
        <translation>Нито една проба в това сравнение не е прогнозирана в този клас.</translation>
    </message>
    <message>
        <source>No sample is misclassified.</source>
        <translation>Няма грешно класифицирани проби.</translation>
    </message>
    <message>
        <source>No sample is or is predicted as {grades}. Pairs with such a grade hold no errors, which raises the pairwise averages.</source>
        <translation>Нито една проба не е от {grades} и не е прогнозирана така. Двойките с такъв клас нямат грешки, което завишава средните по двойки.</translation>
    </message>
    <message>
        <source>No sample is predicted as “{grade}”.</source>
        <translation>Нито една проба не е прогнозирана като „{grade}“.</translation>
    </message>
    <message>
        <source>No search has been run in Features.</source>
        <translation>Не е изпълнено търсене в „Признаци“.</translation>
    </message>
    <message>
        <source>Not run in Compare. Selecting it cross-validates a few fast classifiers.</source>
        <translation>Не е изпълнено в „Сравнение“. При избор се прави крос-валидация на няколко бързи класификатора.</translation>
    </message>
    <message>
        <source>Not run in Thresholds. Selecting it runs both stages.</source>
        <translation>Не е изпълнено в „Прагове“. При избор се изпълняват двата етапа.</translation>
    </message>
    <message>
        <source>Not significantly different from the leader</source>
        <translation>Без значима разлика от лидера</translation>
    </message>
    <message>
        <source>Not significantly different from the leading model</source>
        <translation>Без значима разлика от водещия модел</translation>
    </message>
    <message>
        <source>Nothing is stored from Thresholds. Selecting it computes ε.</source>
        <translation>Няма нищо записано от „Прагове“. При избор се изчислява ε.</translation>
    </message>
    <message>
        <source>Observed frequency, %</source>
        <translation>Наблюдавана честота, %</translation>
    </message>
    <message>
        <source>Of the two grades&apos; samples that are predicted as the first, the share that is correct. A dash: none is predicted as it.</source>
        <translation>Каква част от пробите на двата класа, прогнозирани като първия, са прогнозирани вярно. Тире: нито една не е прогнозирана така.</translation>
    </message>
    <message>
        <source>Of those predicted as the grade, the share that has it.</source>
        <translation>Каква част от прогнозираните в класа действително са от него.</translation>
    </message>
    <message>
        <source>Of {total} comparisons, the {shown} with the lowest F are shown.</source>
        <translation>От {total} сравнения са показани {shown} с най-ниско F.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Изключен</translation>
    </message>
    <message>
        <source>On the dotted line, the probabilities are calibrated.</source>
        <translation>Върху пунктира вероятностите са калибрирани.</translation>
    </message>
    <message>
        <source>One hidden layer of units learns curved boundaries between the grades.</source>
        <translation>Един скрит слой неврони научава нелинейни граници между класовете.</translation>
    </message>
    <message>
        <source>One row per sample, with its true and its predicted grade.</source>
        <translation>По един ред на проба, с действителния и прогнозирания клас.</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} samples are predicted as “{grade}”.</source>
        <translation>
            <numerusform>Само {n} проба е прогнозирана като „{grade}“.</numerusform>
            <numerusform>Само {n} проби са прогнозирани като „{grade}“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Over all pairs of grades, how much of the better or earlier one is kept (micro average). It is no accuracy: predicting good grades freely will raise it.</source>
        <translation>Каква част от по-добрия или по-предния клас се запазва, по всички двойки класове (микросредно). Това не е точност: расте, когато добрите класове се прогнозират често.</translation>
    </message>
    <message>
        <source>Over all pairs of grades, how pure the better or earlier one is (micro average). It is no accuracy: predicting good grades rarely will raise it.</source>
        <translation>Колко чист е по-добрият или по-предният клас, по всички двойки класове (микросредно). Това не е точност: расте, когато добрите класове се прогнозират рядко.</translation>
    </message>
    <message>
        <source>PC {number}</source>
        <translation>PC {number}</translation>
    </message>
    <message>
        <source>PCA and outliers</source>
        <translation>PCA и отдалечени наблюдения</translation>
    </message>
    <message>
        <source>Pair i / j</source>
        <translation>Двойка i / j</translation>
    </message>
    <message>
        <source>Pairwise SVMs</source>
        <translation>SVM по двойки</translation>
    </message>
    <message>
        <source>Pairwise metrics</source>
        <translation>Метрики по двойки</translation>
    </message>
    <message>
        <source>Pairwise networks</source>
        <translation>Мрежи по двойки</translation>
    </message>
    <message>
        <source>Pairwise trees</source>
        <translation>Дървета по двойки</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Фронт на Парето</translation>
    </message>
    <message>
        <source>Parsed as</source>
        <translation>Разчетено като</translation>
    </message>
    <message>
        <source>Parts decided correctly in every trial. The verdict uses this one.</source>
        <translation>Образци с вярно решение във всеки опит. Заключението използва тази метрика.</translation>
    </message>
    <message>
        <source>Pass: the bins meet every limit, with 95% confidence.</source>
        <translation>Отговаря: всички лимити на контейнерите са спазени при доверителна вероятност 95%.</translation>
    </message>
    <message>
        <source>Pause the display</source>
        <translation>Пауза на показването</translation>
    </message>
    <message>
        <source>Picture diagnostics</source>
        <translation>Диагностика на снимките</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Размер на пиксела</translation>
    </message>
    <message>
        <source>Plan anyway</source>
        <translation>Планиране въпреки това</translation>
    </message>
    <message>
        <source>Precision = TP / (TP + FP); Type I error = FP / (FP + TN); Type II error = FN / (TP + FN).</source>
        <translation>Прецизност = TP / (TP + FP); грешка от I род = FP / (FP + TN); грешка от II род = FN / (TP + FN).</translation>
    </message>
    <message>
        <source>Precision, recall, F, G and the Type I and II errors of each pair of grades.</source>
        <translation>Прецизност, пълнота, F, G и грешки от I и II род за всяка двойка класове.</translation>
    </message>
    <message>
        <source>Predicted grade</source>
        <translation>Прогнозиран клас</translation>
    </message>
    <message>
        <source>Predicted probability, %</source>
        <translation>Прогнозирана вероятност, %</translation>
    </message>
    <message>
        <source>Predicted “{grade}”. Yellow supports it.</source>
        <translation>Прогноза: „{grade}“. Жълтото подкрепя този клас.</translation>
    </message>
    <message>
        <source>Predicted: {grade}</source>
        <translation>Прогноза: {grade}</translation>
    </message>
    <message>
        <source>Preprocessing, predictions, residuals, PLS components, coefficients, VIP, T² and Q.</source>
        <translation>Предобработка, прогнози, остатъци, компоненти на PLS, коефициенти, VIP, T² и Q.</translation>
    </message>
    <message>
        <source>Probability of the current grade</source>
        <translation>Вероятност за текущия клас</translation>
    </message>
    <message>
        <source>Probability of the predicted</source>
        <translation>Вероятност за прогнозирания</translation>
    </message>
    <message>
        <source>Probably exceeded</source>
        <translation>Вероятно превишен</translation>
    </message>
    <message>
        <source>Progress by expert</source>
        <translation>Напредък по експерти</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>Необработени данни</translation>
    </message>
    <message>
        <source>Raw data: ← received, → sent</source>
        <translation>Необработени данни: ← приети, → изпратени</translation>
    </message>
    <message>
        <source>Recommended subset</source>
        <translation>Препоръчан набор</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Опресняване</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Остават</translation>
    </message>
    <message>
        <source>Remaining codes</source>
        <translation>Оставащи кодове</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Остатък</translation>
    </message>
    <message>
        <source>Residuals: predicted minus reference</source>
        <translation>Остатъци: прогноза минус еталон</translation>
    </message>
    <message>
        <source>Run {id} predicts another attribute.</source>
        <translation>Експеримент {id} прогнозира друг показател.</translation>
    </message>
    <message>
        <source>Samples that belong together, such as a lot. They always share a fold.</source>
        <translation>Свързани проби, например партида. Винаги са в общ блок.</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Запазване на отчета…</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>Точкова диаграма</translation>
    </message>
    <message>
        <source>Select at least one section.</source>
        <translation>Изберете поне един раздел.</translation>
    </message>
    <message>
        <source>Selected in the scatter plot</source>
        <translation>Избрани в точковата диаграма</translation>
    </message>
    <message>
        <source>Selected spectra</source>
        <translation>Избрани спектри</translation>
    </message>
    <message>
        <source>Shown in the heat map</source>
        <translation>Показано на топлинната карта</translation>
    </message>
    <message>
        <source>Smooth boundaries, as far from the samples as can be. Slow on large tables.</source>
        <translation>Гладки граници, възможно най-далеч от пробите. Бавен метод при големи таблици.</translation>
    </message>
    <message>
        <source>Sorted at this cutoff</source>
        <translation>Сортиране при този праг</translation>
    </message>
    <message>
        <source>Spare bandwidth</source>
        <translation>Свободен капацитет</translation>
    </message>
    <message>
        <source>Spectral diagnostics</source>
        <translation>Спектрална диагностика</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Предложен</translation>
    </message>
    <message>
        <source>Suggested rating</source>
        <translation>Предложен рейтинг</translation>
    </message>
    <message>
        <source>Suspected mislabels</source>
        <translation>Вероятно грешен клас</translation>
    </message>
    <message>
        <source>Suspected mislabels from ε cleaning</source>
        <translation>Вероятно грешен клас според ε-пречистването</translation>
    </message>
    <message>
        <source>Target confidence, %</source>
        <translation>Целева увереност, %</translation>
    </message>
    <message>
        <source>That is not clearly better than always predicting the majority grade.</source>
        <translation>Това не е явно по-добре от постоянното прогнозиране на преобладаващия клас.</translation>
    </message>
    <message>
        <source>The PLC restarted, was stopped or lost this computer&apos;s heartbeat, and switched to the safe gate.</source>
        <translation>PLC се е рестартирал, бил е спрян или е загубил контролния сигнал от компютъра и е превключил към безопасната клапа.</translation>
    </message>
    <message>
        <source>The accuracy of always predicting the majority grade.</source>
        <translation>Точността при постоянно прогнозиране на преобладаващия клас.</translation>
    </message>
    <message>
        <source>The best score of several is biased upwards, so expect a little less on new samples.</source>
        <translation>Най-добрият от няколко резултата е завишен, затова при нови проби очаквайте малко по-нисък.</translation>
    </message>
    <message>
        <source>The best value for its cost takes {cost} and gives {right}. Reaching {best} costs {most}.</source>
        <translation>Най-изгодният набор струва {cost} и дава {right}. Достигането на {best} струва {most}.</translation>
    </message>
    <message>
        <source>The booths of “{round}” report: {cause}</source>
        <translation>Кабините на „{round}“ съобщават: {cause}</translation>
    </message>
    <message>
        <source>The calibration of {name} is invalid: a check piece failed on {channel}. A check piece that passes renews it.</source>
        <translation>Калибрирането на {name} е невалидно: проверката с контролен образец по {channel} е неуспешна. Успешна проверка го подновява.</translation>
    </message>
    <message>
        <source>The calibration of {name} is invalid: its check piece failed. Calibrate it again.</source>
        <translation>Калибрирането на {name} е невалидно: проверката с контролния образец е неуспешна. Калибрирайте отново.</translation>
    </message>
    <message>
        <source>The challenger meets the limits, and the deployed program does not.</source>
        <translation>Претендентът спазва лимитите, а внедрената програма – не.</translation>
    </message>
    <message>
        <source>The change since you began to drag ε, in points</source>
        <translation>Промяната от началото на плъзгането на ε, в пунктове</translation>
    </message>
    <message>
        <source>The commonest error is “{true}” predicted as “{given}” ({count}).</source>
        <translation>Най-честата грешка е „{true}“, прогнозиран като „{given}“ ({count}).</translation>
    </message>
    <message>
        <source>The data have changed since this was computed. Its figures are those of the data state {then}, and the project is now at {now}. Run it again to renew them.</source>
        <translation>Данните са променени след това изчисление. Резултатите му са за състояние на данните {then}, а проектът вече е в {now}. Изпълнете го отново, за да ги обновите.</translation>
    </message>
    <message>
        <source>The descriptive analysis covers the panel&apos;s scores.</source>
        <translation>Баловете на комисията са включени в описателния анализ.</translation>
    </message>
    <message>
        <source>The device has stopped sending. Check its power and its cable.</source>
        <translation>Устройството спря да изпраща данни. Проверете захранването и кабела му.</translation>
    </message>
    <message>
        <source>The device sends no sorter handshake. Check the baud rate and the protocol.</source>
        <translation>Устройството не изпраща идентификация на сортировач. Проверете скоростта на обмен и протокола.</translation>
    </message>
    <message>
        <source>The effective n: the number of independent samples in the estimate.</source>
        <translation>Ефективното n: броят на независимите проби в оценката.</translation>
    </message>
    <message>
        <source>The features and samples that the two stages removed.</source>
        <translation>Признаците и пробите, премахнати в двата етапа.</translation>
    </message>
    <message>
        <source>The grade whose ε to move</source>
        <translation>Класът, чието ε се променя</translation>
    </message>
    <message>
        <source>The heat map shows the {count} experts with the most votes.</source>
        <translation>Топлинната карта показва експертите с най-много гласове ({count}).</translation>
    </message>
    <message>
        <source>The highest scores count as best. If the lowest are, use {lowest}.</source>
        <translation>Най-високите балове се смятат за най-добри. Ако е обратното, използвайте {lowest}.</translation>
    </message>
    <message>
        <source>The incoming mix voids the limit of {limit} on “{grade}”: about {share} of that bin is now nonconforming. About {incoming} of what comes in counts against the limit, which was proven at {proven}. Train again for this mix.</source>
        <translation>При този входящ състав лимитът от {limit} за „{grade}“ не важи: около {share} от обектите в контейнера вече са несъответстващи. Около {incoming} от входящия поток са несъответстващи по лимита, а той е доказан при {proven}. Обучете отново за този състав.</translation>
    </message>
    <message>
        <source>The intervals hold for this lot; another lot may differ more.</source>
        <translation>Интервалите важат за тази партида; друга може да се различава повече.</translation>
    </message>
    <message>
        <source>The largest errors come first, then the most confident ones.</source>
        <translation>Първо са най-големите грешки, после тези с най-висока увереност.</translation>
    </message>
    <message>
        <source>The leaderboard, beside the experts.</source>
        <translation>Класирането, в съпоставка с експертите.</translation>
    </message>
    <message>
        <source>The mean of the comparisons&apos; values, leaving out the undefined.</source>
        <translation>Средното на стойностите от сравненията, без неопределените.</translation>
    </message>
    <message>
        <source>The metric is undefined for one of the two.</source>
        <translation>Метриката е неопределена за единия от двата.</translation>
    </message>
    <message>
        <source>The project has no pictures.</source>
        <translation>В проекта няма снимки.</translation>
    </message>
    <message>
        <source>The project has no spectra.</source>
        <translation>В проекта няма спектри.</translation>
    </message>
    <message>
        <source>The project stores no run. To report on a classifier, add --model NAME or --kind comparison.</source>
        <translation>В проекта няма записан експеримент. За отчет за класификатор добавете --model NAME или --kind comparison.</translation>
    </message>
    <message>
        <source>The protocol address: 40001 is 0.</source>
        <translation>Адресът в протокола: 40001 е 0.</translation>
    </message>
    <message>
        <source>The ranking metric with the 95% margin of its paired test. A bar that reaches the leader cannot be told apart from it. A hollow dot is the leading model on that expert&apos;s samples.</source>
        <translation>Метриката за класиране с 95% граница на грешката от сдвоения тест. Отсечка, която стига до лидера, означава, че няма значима разлика от него. Кухата точка е водещият модел върху пробите на експерта.</translation>
    </message>
    <message>
        <source>The report could not be rendered: {reason}</source>
        <translation>Отчетът не можа да се генерира: {reason}</translation>
    </message>
    <message>
        <source>The run whose matrix, limits and diagnostics are reported</source>
        <translation>Експериментът, чиито матрица, лимити и диагностика влизат в отчета</translation>
    </message>
    <message>
        <source>The run&apos;s confusion matrix and overall metrics.</source>
        <translation>Матрицата на грешките и общите метрики на експеримента.</translation>
    </message>
    <message>
        <source>The same metric if the predictions were shuffled among the samples.</source>
        <translation>Същата метрика при случайно разместване на прогнозите между пробите.</translation>
    </message>
    <message>
        <source>The sample size of the estimate.</source>
        <translation>Обемът на извадката за тази оценка.</translation>
    </message>
    <message>
        <source>The scores are intensities. If one end is best, use {highest} or {lowest}.</source>
        <translation>Баловете са интензивности. Ако единият край е най-добър, използвайте {highest} или {lowest}.</translation>
    </message>
    <message>
        <source>The serial link is nearly saturated. Slow the feed, or raise the baud rate.</source>
        <translation>Серийната връзка е почти напълно натоварена. Забавете подаването или увеличете скоростта на обмен.</translation>
    </message>
    <message>
        <source>The share of all samples whose predicted grade is too good.</source>
        <translation>Делът на всички проби със завишен прогнозиран клас.</translation>
    </message>
    <message>
        <source>The share of all samples whose predicted grade is too poor.</source>
        <translation>Делът на всички проби със занижен прогнозиран клас.</translation>
    </message>
    <message>
        <source>The share of decisions that are correct.</source>
        <translation>Делът на верните решения.</translation>
    </message>
    <message>
        <source>The share of samples that are predicted correctly.</source>
        <translation>Делът на вярно прогнозираните проби.</translation>
    </message>
    <message>
        <source>The share of this grade&apos;s samples that are predicted correctly.</source>
        <translation>Делът на вярно прогнозираните проби от този клас.</translation>
    </message>
    <message>
        <source>The sorter gave two objects one id, so a decision could reach the wrong object.</source>
        <translation>Сортировачът даде един ID на два обекта, така че решение може да се приложи към грешен обект.</translation>
    </message>
    <message>
        <source>The sorter has stopped sending. Check its power and its cable.</source>
        <translation>Сортировачът спря да изпраща данни. Проверете захранването и кабела му.</translation>
    </message>
    <message>
        <source>The sorter is not connected, or has not sent its handshake yet.</source>
        <translation>Сортировачът не е свързан или още не е изпратил идентификацията си.</translation>
    </message>
    <message>
        <source>The sorter lost this computer&apos;s heartbeat, or was stopped, and switched to the safe gate.</source>
        <translation>Сортировачът е загубил контролния сигнал от компютъра или е бил спрян и е превключил към безопасната клапа.</translation>
    </message>
    <message>
        <source>The sorting process died. The sorter switches to the safe gate by itself.</source>
        <translation>Процесът на сортиране се срина. Сортировачът сам превключва към безопасната клапа.</translation>
    </message>
    <message>
        <source>The sorting process hung. The sorter switches to the safe gate by itself.</source>
        <translation>Процесът на сортиране блокира. Сортировачът сам превключва към безопасната клапа.</translation>
    </message>
    <message>
        <source>The spread is the interquartile range of a typical grade. Click a feature in the chart to tune it, or type in the table.</source>
        <translation>Разсейването е интерквартилният размах на типичен клас. Щракнете върху признак в графиката, за да го настроите, или въведете в таблицата.</translation>
    </message>
    <message>
        <source>The target confidence must be between 0 and 1.</source>
        <translation>Целевата увереност трябва да е между 0 и 1.</translation>
    </message>
    <message>
        <source>The ten newest sorted lots.</source>
        <translation>Последните десет сортирани партиди.</translation>
    </message>
    <message>
        <source>The unused share of {baud} baud. Native USB is not limited by the baud rate.</source>
        <translation>Неизползваният дял от {baud} бода. Директната USB връзка не е ограничена от скоростта на обмен.</translation>
    </message>
    <message>
        <source>The ε settings have changed since these stages were run. Open “Two stages” to renew them.</source>
        <translation>Настройките на ε са променени след изпълнението на етапите. Отворете „Два етапа“, за да ги обновите.</translation>
    </message>
    <message>
        <source>Their measurements indicate another grade. They stay in the project.</source>
        <translation>Измерванията им сочат друг клас. Те остават в проекта.</translation>
    </message>
    <message>
        <source>There are several objects under the camera. Leave only one.</source>
        <translation>Под камерата има няколко обекта. Оставете само един.</translation>
    </message>
    <message>
        <source>These experts have no valid qualification:</source>
        <translation>Тези експерти нямат валидна квалификация:</translation>
    </message>
    <message>
        <source>This comparison was made for the report, and is not stored in the project.</source>
        <translation>Това сравнение е направено за отчета и не е записано в проекта.</translation>
    </message>
    <message>
        <source>This many more parts, all judged correctly, would bring the 95% bounds within the guide values.</source>
        <translation>С още толкова образци, всички оценени вярно, 95% доверителни граници биха отговорили на критериите.</translation>
    </message>
    <message>
        <source>This metric is undefined for every comparison.</source>
        <translation>Тази метрика е неопределена за всички сравнения.</translation>
    </message>
    <message>
        <source>This needs samples with measurements and grades.</source>
        <translation>Нужни са проби с измервания и класове.</translation>
    </message>
    <message>
        <source>This needs votes of two experts, or repeated votes, or votes and a reference.</source>
        <translation>Нужни са гласове на двама експерти, повторни гласове или гласове и еталон.</translation>
    </message>
    <message>
        <source>This round is complete.</source>
        <translation>Този кръг е завършен.</translation>
    </message>
    <message>
        <source>This search found nothing clearly better than guessing: {right} right, against {guess} for always predicting the majority grade.</source>
        <translation>Търсенето не намери нищо явно по-добро от случаен избор: {right} верни срещу {guess} при постоянно прогнозиране на преобладаващия клас.</translation>
    </message>
    <message>
        <source>Ties come first, then the lowest confidence. Select several rows to regrade them.</source>
        <translation>Първо са равенствата, после пробите с най-ниска увереност. Изберете няколко реда за преоценка.</translation>
    </message>
    <message>
        <source>To keep such a column as a feature, name it with {option}.</source>
        <translation>За да запазите такава колона като признак, посочете я с {option}.</translation>
    </message>
    <message>
        <source>To keep such values, name their column with {option}.</source>
        <translation>За да запазите такива стойности, посочете колоната им с {option}.</translation>
    </message>
    <message>
        <source>Too few pieces: no limit is exceeded, but not all are proven.</source>
        <translation>Малко обекти: няма превишен лимит, но не всички са доказани.</translation>
    </message>
    <message numerus="yes">
        <source>Took {n} cells as missing: in {columns}, {codes} is a missing-value code, far from all other values.</source>
        <translation>
            <numerusform>{n} клетка е приета за липсваща: в {columns} {codes} е код за липсваща стойност, далеч от всички други стойности.</numerusform>
            <numerusform>{n} клетки са приети за липсващи: в {columns} {codes} е код за липсваща стойност, далеч от всички други стойности.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trained with size {size}</source>
        <translation>Обучение с размер {size}</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>Точност при обучение</translation>
    </message>
    <message>
        <source>Training accuracy (optimistic)</source>
        <translation>Точност при обучение (оптимистична)</translation>
    </message>
    <message>
        <source>Training accuracy (reliability) is measured on the classifier&apos;s own training samples, so it is optimistic. It is highest at size {size}.</source>
        <translation>Точността при обучение (надеждността) се измерва върху обучаващите проби на самия класификатор, затова е оптимистична. Най-висока е при размер {size}.</translation>
    </message>
    <message>
        <source>True negatives: the other side, predicted as such.</source>
        <translation>Истински отрицателни: другата страна, прогнозирана като такава.</translation>
    </message>
    <message>
        <source>True positives: the first grade, predicted as such.</source>
        <translation>Истински положителни: първият клас, прогнозиран като такъв.</translation>
    </message>
    <message>
        <source>True-positive rate, %</source>
        <translation>Дял на истински положителните, %</translation>
    </message>
    <message>
        <source>True: {grade}</source>
        <translation>Действителен: {grade}</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>Настроено</translation>
    </message>
    <message>
        <source>Two stages of ε-voting</source>
        <translation>Два етапа на ε-гласуването</translation>
    </message>
    <message>
        <source>Type I error</source>
        <translation>Грешка от I род</translation>
    </message>
    <message>
        <source>Type I error, or false-positive rate: FP / (FP + TN)</source>
        <translation>Грешка от I род, или дял на фалшиво положителните: FP / (FP + TN)</translation>
    </message>
    <message>
        <source>Type II error</source>
        <translation>Грешка от II род</translation>
    </message>
    <message>
        <source>Type II error, or false-negative rate: FN / (TP + FN)</source>
        <translation>Грешка от II род, или дял на фалшиво отрицателните: FN / (TP + FN)</translation>
    </message>
    <message>
        <source>Type a column name before “{condition}”.</source>
        <translation>Въведете име на колона преди „{condition}“.</translation>
    </message>
    <message>
        <source>Type a number after “{condition}”.</source>
        <translation>Въведете число след „{condition}“.</translation>
    </message>
    <message>
        <source>Upper 95% limit</source>
        <translation>Горна 95% граница</translation>
    </message>
    <message>
        <source>Use the suggested ratings</source>
        <translation>Прилагане на предложените рейтинги</translation>
    </message>
    <message>
        <source>Use {option}.</source>
        <translation>Използвайте {option}.</translation>
    </message>
    <message>
        <source>Variable importance in projection</source>
        <translation>Важност на променливите в проекцията</translation>
    </message>
    <message>
        <source>Version {version} is invalid: a check piece failed on {date}. Nothing is captured or sorted until one passes.</source>
        <translation>Версия {version} е невалидна: проверката с контролен образец на {date} е неуспешна. До успешна проверка нищо не се снема и не се сортира.</translation>
    </message>
    <message>
        <source>Version {version} is superseded. The newest is version {newest}.</source>
        <translation>Версия {version} е заменена. Най-новата е версия {newest}.</translation>
    </message>
    <message>
        <source>Version {version} is valid until {date}.</source>
        <translation>Версия {version} е валидна до {date}.</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Вертикална ос</translation>
    </message>
    <message>
        <source>Whether the run meets your limits, and at what yield.</source>
        <translation>Дали експериментът спазва лимитите ви и при какъв добив.</translation>
    </message>
    <message>
        <source>Withdraw a vote</source>
        <translation>Оттегляне на глас</translation>
    </message>
    <message>
        <source>Withhold for manual grading</source>
        <translation>Задържане за ръчно оценяване</translation>
    </message>
    <message>
        <source>Worst errors</source>
        <translation>Най-груби грешки</translation>
    </message>
    <message>
        <source>Your subset searches, with the accuracy of each size.</source>
        <translation>Търсенията на набори, с точността за всеки размер.</translation>
    </message>
    <message>
        <source>it holds the time of acquisition</source>
        <translation>съдържа времето на измерването</translation>
    </message>
    <message>
        <source>no calibration of the sorter&apos;s sensors</source>
        <translation>без калибриране на сензорите на сортировача</translation>
    </message>
    <message>
        <source>{column} is a note, not a feature, as it leaks the grade: {how}.</source>
        <translation>Колона {column} е бележка, а не признак, защото води до изтичане на информация за класа: {how}.</translation>
    </message>
    <message>
        <source>{count} votes conflict with another by the same expert, who is asked again.</source>
        <translation>Гласове в конфликт с друг глас на същия експерт: {count}. Той ще бъде попитан отново.</translation>
    </message>
    <message>
        <source>{file} is blank: it has one colour and no object.</source>
        <translation>Снимката {file} е празна: едноцветна е и няма обект.</translation>
    </message>
    <message>
        <source>{file} is too small: it needs {side} pixels on each side.</source>
        <translation>Снимката {file} е твърде малка: нужни са {side} пиксела по всяка страна.</translation>
    </message>
    <message>
        <source>{limit}: this classifier cannot meet that, and no number of further samples is likely to prove it. Loosen the limit, or try another classifier or better features.</source>
        <translation>{limit}: този класификатор не може да го спази и допълнителни проби едва ли ще го докажат. Облекчете лимита или опитайте с друг класификатор или по-добри признаци.</translation>
    </message>
    <message>
        <source>{name} falls below the panel; the suggested rating is {rating}.</source>
        <translation>{name} е под нивото на комисията; предложеният рейтинг е {rating}.</translation>
    </message>
    <message>
        <source>{name} stands above the panel; the suggested rating is {rating}.</source>
        <translation>{name} е над нивото на комисията; предложеният рейтинг е {rating}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} graded objects were still on the belt, and went to the safe gate.</source>
        <translation>
            <numerusform>{n} оценен обект още беше на лентата и отиде към безопасната клапа.</numerusform>
            <numerusform>{n} оценени обекта още бяха на лентата и отидоха към безопасната клапа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more are in the Inclusion view.</source>
        <translation>
            <numerusform>В изгледа „Включване“ има още {n}.</numerusform>
            <numerusform>В изгледа „Включване“ има още {n}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more servings were assigned.</source>
        <translation>
            <numerusform>Възложено е още {n} поднасяне.</numerusform>
            <numerusform>Възложени са още {n} поднасяния.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are below the target confidence.</source>
        <translation>
            <numerusform>{n} проба е под целевата увереност.</numerusform>
            <numerusform>{n} проби са под целевата увереност.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples with a reference but no consensus were left out. To use them, learn the reference.</source>
        <translation>
            <numerusform>Пропусната е {n} проба с еталон, но без консенсус. За да я използвате, изберете обучение по еталона.</numerusform>
            <numerusform>Пропуснати са {n} проби с еталон, но без консенсус. За да ги използвате, изберете обучение по еталона.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sections are selected.</source>
        <translation>
            <numerusform>Избран е {n} раздел.</numerusform>
            <numerusform>Избрани са {n} раздела.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} servings remain, for: {names}</source>
        <translation>
            <numerusform>Остава {n} поднасяне за: {names}</numerusform>
            <numerusform>Остават {n} поднасяния за: {names}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} servings remain.</source>
        <translation>
            <numerusform>Остава {n} поднасяне.</numerusform>
            <numerusform>Остават {n} поднасяния.</numerusform>
        </translation>
    </message>
    <message>
        <source>{shown} of {total} features are shown: edited ones first, then by weight.</source>
        <translation>Показани са {shown} от {total} признака: първо редактираните, после по тегло.</translation>
    </message>
    <message>
        <source>{value}; 95% interval {interval}; effective n = {size}</source>
        <translation>{value}; 95% интервал {interval}; ефективно n = {size}</translation>
    </message>
    <message>
        <source>ε / interquartile range</source>
        <translation>ε / интерквартилен размах</translation>
    </message>
    <message>
        <source>ε by feature and grade, as you left it in Thresholds.</source>
        <translation>ε по признаци и класове, както е зададено в „Прагове“.</translation>
    </message>
    <message>
        <source>ε thresholds</source>
        <translation>Прагове ε</translation>
    </message>
    <message>
        <source>“Arm and sort” moves the gates; a dry run only grades. A test lot of known grades shows whether the bins meet your limits.</source>
        <translation>„Пуск с клапи“ задейства клапите; пробният ход само оценява. Тестова партида с известни класове показва дали лимитите на контейнерите са спазени.</translation>
    </message>
    <message>
        <source>“{feature}” contributes most to “{grade}”.</source>
        <translation>„{feature}“ има най-голям принос за „{grade}“.</translation>
    </message>
    <message>
        <source>“{grade}” is 100% pure (n = {size}).</source>
        <translation>„{grade}“ е с чистота 100% (n = {size}).</translation>
    </message>
    <message>
        <source>“{grade}” is {purity} pure (n = {size}); its errors come from several grades.</source>
        <translation>„{grade}“ е с чистота {purity} (n = {size}); грешките са от няколко класа.</translation>
    </message>
    <message>
        <source>“{grade}” is {purity} pure (n = {size}); most errors come from “{source}”.</source>
        <translation>„{grade}“ е с чистота {purity} (n = {size}); повечето грешки са от „{source}“.</translation>
    </message>
    <message>
        <source>“{model}” did not learn from a spectrum.</source>
        <translation>Моделът „{model}“ не е обучен със спектър.</translation>
    </message>
    <message>
        <source>“{model}” has a leave-one-out accuracy of {accuracy}, which is optimistic: ε was chosen on these samples.</source>
        <translation>„{model}“ има точност {accuracy} при leave-one-out, която е оптимистична: ε е избрано по тези проби.</translation>
    </message>
    <message>
        <source>“{model}” has an accuracy of {accuracy} against the consensus.</source>
        <translation>„{model}“ има точност {accuracy} спрямо консенсуса.</translation>
    </message>
    <message>
        <source>“{model}” has an accuracy of {accuracy} against the reference.</source>
        <translation>„{model}“ има точност {accuracy} спрямо еталона.</translation>
    </message>
    <message>
        <source>“{model}” is better than always predicting the majority grade.</source>
        <translation>„{model}“ превъзхожда постоянното прогнозиране на преобладаващия клас.</translation>
    </message>
    <message>
        <source>“{model}” misclassifies {count} of {total} pictures.</source>
        <translation>„{model}“ класифицира грешно {count} от {total} снимки.</translation>
    </message>
    <message>
        <source>“{true}” predicted as “{given}”</source>
        <translation>„{true}“, прогнозиран като „{given}“</translation>
    </message>
</context>
</TS>
